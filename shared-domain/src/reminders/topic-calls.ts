import * as z from 'zod';
import { defineCall, noInput } from '../api';
import { ownScope } from '../self-service/own-scope';

const ownTopics = z.object({ reminders: z.boolean(), thanks: z.boolean() });
export type OwnTopics = z.input<typeof ownTopics>;

export const getOwnTopics = defineCall({
  ...ownScope,
  method: 'GET',
  path: '/api/Me/Topics',
  summary: 'Whether the caller gets reminders and thanks, about themselves and their children',
  input: noInput,
  output: ownTopics,
});

export const saveOwnTopics = defineCall({
  ...ownScope,
  method: 'PUT',
  path: '/api/Me/Topics',
  summary: "Turn the caller's reminders or thanks on or off. A field that is left out stays as it is",
  input: ownTopics.partial(),
  output: ownTopics,
});
