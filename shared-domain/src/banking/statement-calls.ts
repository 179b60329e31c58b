import * as z from 'zod';
import { defineCall, field, noOutput, pageOf, pageTotals, paging } from '../api';
import { defineImport, importContents } from '../imports';
import { treasury, treasuryReading } from './treasury';

export const bankStatementImport = defineImport('BankStatement', treasury);

export const importedStatement = z.object({
  importId: field.id,
  fileName: z.string(),
  /** When it was imported, as an instant. */
  date: z.string(),
  importedByDisplayName: z.string().nullable(),
  /** The days of its first and last line. */
  fromDate: z.string(),
  toDate: z.string(),
  contents: importContents,
});
export type ImportedStatement = z.input<typeof importedStatement>;

export const listBankStatements = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/Imports/BankStatement',
  summary: "An account's statements, newest first, each with what deleting it would remove",
  input: paging.extend({ accountId: field.id }),
  reply: 'page',
  output: pageOf(importedStatement, pageTotals),
});

export const deleteBankStatement = defineCall({
  ...treasury,
  method: 'DELETE',
  path: '/api/Imports/BankStatement',
  summary: 'Delete a statement, with the lines that no other statement holds and their bookings',
  input: z.object({ importId: field.id }),
  output: noOutput,
});
