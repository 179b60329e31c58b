import * as z from 'zod';
import { defineCall, field } from '../api';
import { churchLedger } from './church-ledger';
import { statementSelection } from './statement-calls';

/** Each giver gets their own statement, and never a couple's, which would show the spouse's gifts. */
const mailing = statementSelection.omit({ perCouple: true }).extend({
  again: z.boolean().optional().meta({ description: 'Also to those who have had this period with the same total' }),
});

const giver = z.object({ personId: field.id, name: z.string() });
const paper = z.array(giver.extend({ address: z.string() }));

export const previewStatementMailing = defineCall({
  ...churchLedger,
  method: 'GET',
  path: '/api/GivingStatements/Mailing',
  summary: 'Whom sending the statements would reach, and who must get paper',
  input: mailing,
  output: z.object({
    due: z.int(),
    byMail: z.int(),
    inInbox: z.int(),
    alreadySent: z.int(),
    negative: z.array(giver.extend({ total: field.total })),
    paper,
  }),
});

export const sendStatements = defineCall({
  ...churchLedger,
  method: 'POST',
  path: '/api/GivingStatements/Mailing',
  summary: 'Send each giver their own statement as a PDF, by mail and to their inbox',
  input: mailing.extend({
    negatives: z.enum(['skip', 'send']).optional().meta({ description: 'Needed if a total is negative' }),
  }),
  output: z.object({ sent: z.int(), messageId: field.id.nullable(), paper }),
});
