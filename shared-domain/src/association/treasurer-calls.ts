import * as z from 'zod';
import { because, defineCall, field, noInput } from '../api';
import { AMOUNT_PLACEHOLDERS, messageDraft, unknownPlaceholder, usesAny } from '../messages';

const writing = { api: 'admin', access: ['messages.send'], modules: ['mfe-clubs'] } as const;

const treasurer = z.object({ teamId: field.id, personId: field.id, displayName: z.string(), isReached: z.boolean() });
export type Treasurer = z.input<typeof treasurer>;

export const listTreasurers = defineCall({
  ...writing,
  method: 'GET',
  path: '/api/Association/Treasurers',
  summary: 'Everyone but the caller who keeps a ledger, in each team where the caller may send messages',
  input: noInput,
  output: z.array(treasurer),
});

export const writeToTreasurers = defineCall({
  ...writing,
  method: 'POST',
  path: '/api/Association/Messages',
  summary: "Send a message to these teams' treasurers. Someone who serves several of the teams gets it once",
  input: z
    .object({ teamIds: field.ids, topic: messageDraft.shape.topic, text: messageDraft.shape.text })
    .superRefine((draft, issues) => {
      for (const name of ['topic', 'text'] as const) {
        const placeholder = unknownPlaceholder(draft[name]);
        if (placeholder) issues.addIssue({ code: 'custom', ...because('unknownPlaceholder', name, { placeholder }) });
        if (usesAny(AMOUNT_PLACEHOLDERS, { topic: '', text: draft[name] }))
          issues.addIssue({ code: 'custom', ...because('amountsToTreasurers', name) });
      }
    }),
  output: z.object({ reached: z.int(), unreached: z.int() }),
});
