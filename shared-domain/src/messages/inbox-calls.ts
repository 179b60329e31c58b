import * as z from 'zod';
import { defineCall, download, field, noInput, noOutput, pageOf, pageTotals, paging } from '../api';
import { MESSAGE_KINDS, wording } from './message';

export const ownMessages = { api: 'share', access: 'signedIn', modules: 'all' } as const;

const inboxMessage = wording.extend({
  id: z.int(),
  kind: z.enum(MESSAGE_KINDS),
  /** Null for a message that Ajour worded. */
  senderName: z.string().nullable(),
  /** The child that it is about. */
  aboutName: z.string().nullable(),
  /** The path of the screen where the reader can act on it. */
  link: z.string().nullable(),
  createdAt: z.string(),
  isRead: z.boolean(),
  hasAttachment: z.boolean(),
});
export type InboxMessage = z.output<typeof inboxMessage>;

export const listInbox = defineCall({
  ...ownMessages,
  method: 'GET',
  path: '/api/Inbox',
  summary: "The caller's messages in their language, newest first",
  input: paging.pick({ limit: true, offset: true }),
  output: pageOf(inboxMessage, pageTotals.extend({ unread: z.int() })),
  reply: 'page',
});

export const countUnread = defineCall({
  ...ownMessages,
  method: 'GET',
  path: '/api/Inbox/UnreadCount',
  summary: "How many of the caller's messages are unread",
  input: noInput,
  output: z.int(),
});

export const markInboxRead = defineCall({
  ...ownMessages,
  method: 'POST',
  path: '/api/Inbox/Read',
  summary: "Mark these of the caller's messages as read, or with no ids all of them",
  input: z.object({ ids: field.ids.optional() }),
  output: noOutput,
});

export const getInboxAttachment = defineCall({
  ...ownMessages,
  method: 'GET',
  path: '/api/Inbox/{id}/Attachment',
  summary: "The file that goes with one of the caller's messages",
  input: z.object({ id: field.id }),
  reply: 'file',
  output: download,
});
