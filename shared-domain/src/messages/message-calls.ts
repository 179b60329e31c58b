import * as z from 'zod';
import { defineCall, field, noInput, pageOf, pageTotals, paging } from '../api';
import { messageDraft } from './draft';
import { CHANNELS, message, messageRecipient, RECIPIENT_STATUSES, wording } from './message';

export const messaging = { api: 'admin', access: ['messages.send'], modules: ['mfe-admin'] } as const;

const examples = [{ audience: 'club', clubId: 1, topic: 'Friday', text: 'Hello {recipient}, we meet at seven.' }];
const named = z.array(z.object({ id: z.int(), name: z.string() }));
const oneMessage = z.object({ messageId: field.id });

export const getDeliveryChannels = defineCall({
  ...messaging,
  modules: 'all',
  method: 'GET',
  path: '/api/Messages/Channels',
  summary: 'Whether this installation sends mail and Telegram messages',
  input: noInput,
  output: z.object({ mail: z.boolean(), telegram: z.boolean(), isDemo: z.boolean() }),
});

export const listAudiences = defineCall({
  ...messaging,
  method: 'GET',
  path: '/api/Messages/Audiences',
  summary: 'The clubs, tags and recent or coming activities that the caller can write to',
  input: noInput,
  output: z.object({
    clubs: named,
    tags: named,
    activities: z.array(named.element.extend({ startsAt: z.string() })),
  }),
});
export type Audiences = z.output<typeof listAudiences.output>;

export const ROUTES_TO_READER = [...CHANNELS, 'inbox'] as const;

const previewRow = z.object({
  personId: z.int(),
  displayName: z.string(),
  cellPhone: z.string().nullable(),
  /** Empty for someone who cannot be reached. */
  readers: z.array(z.object({ personId: z.int(), displayName: z.string(), by: z.array(z.enum(ROUTES_TO_READER)) })),
});
export type PreviewRow = z.output<typeof previewRow>;

const previewTotals = pageTotals.extend({
  /** Those whom the message is about, and those of them for whom nobody is reached. */
  people: z.int(),
  unreachable: z.int(),
  /** Those who get a copy, guardians too, as the history will count them. */
  recipients: z.int(),
  unreachableRecipients: z.int(),
  /** How many copies go each way. */
  copies: z.record(z.enum(ROUTES_TO_READER), z.int()),
  example: wording.extend({ personId: field.id, displayName: z.string() }).nullable(),
});
export type PreviewTotals = z.output<typeof previewTotals>;

export const previewMessage = defineCall({
  ...messaging,
  method: 'POST',
  path: '/api/Messages/Preview',
  summary: 'Who a message would reach and how, with those that it would not first. Nothing is stored',
  input: messageDraft.safeExtend(paging.omit({ sort: true }).shape).meta({ examples }),
  output: pageOf(previewRow, previewTotals),
  reply: 'page',
});

export const sendMessage = defineCall({
  ...messaging,
  method: 'POST',
  path: '/api/Messages',
  summary: 'Put a message in the inboxes, and queue it for mail and Telegram',
  input: messageDraft.meta({ examples }),
  output: message,
});

export const listMessages = defineCall({
  ...messaging,
  method: 'GET',
  path: '/api/Messages',
  summary: "The team's messages that the caller's role may read, newest first",
  input: paging,
  output: pageOf(message, pageTotals),
  reply: 'page',
});

export const getMessage = defineCall({
  ...messaging,
  method: 'GET',
  path: '/api/Messages/{messageId}',
  summary: 'One message, with the count of each delivery status',
  input: oneMessage,
  output: message,
});

export const listMessageRecipients = defineCall({
  ...messaging,
  method: 'GET',
  path: '/api/Messages/{messageId}/Recipients',
  summary: "A message's recipients, each with their phone number, own text and delivery status",
  input: paging.extend({ ...oneMessage.shape, status: z.enum(RECIPIENT_STATUSES).optional() }),
  output: pageOf(messageRecipient, pageTotals),
  reply: 'page',
});

export const retryMessage = defineCall({
  ...messaging,
  method: 'POST',
  path: '/api/Messages/{messageId}/Retry',
  summary: "Queue again only what was not delivered, to each recipient's present address",
  input: oneMessage,
  output: z.object({ queued: z.int() }),
});
