import * as z from 'zod';
import { SELF_SERVICE } from '../access';
import { defineCall, field } from '../api';
import { ledgerName } from '../ledger';
import { TREASURY } from './paths';

export const paymentReference = z.object({ ledger: ledgerName, clubId: field.id.nullable(), reference: z.string() });

export const listPaymentReferences = defineCall({
  api: 'admin',
  access: ['payments.match', 'self.manage'],
  modules: [TREASURY, 'mfe-admin', SELF_SERVICE],
  method: 'GET',
  path: '/api/PaymentReferences',
  summary: "A person's payment references: in the ledgers that the caller keeps, or all for their own family",
  input: z.object({ personId: field.id }),
  output: z.array(paymentReference),
});
