import * as z from 'zod';
import { defineCall, download, field } from '../api';
import { reconciliation } from '../banking';
import { treasuryReading } from '../banking/treasury';
import { reportPeriod } from './journal-calls';

const figures = z.object({
  /** Members' payments, less refunds. */
  received: field.total,
  /** What accepted targets asked for in the period. */
  due: field.total,
  /** What members paid in the same days a year earlier. */
  lastYear: field.total,
  otherIncome: field.total,
  /** Credited for volunteer work. It is no money. */
  work: field.total,
});
export type BoardFigures = z.input<typeof figures>;

export const boardReport = z.object({
  /** One for the church's gifts without a fund, and one for each fund and club that has any figure. */
  rows: z.array(figures.extend({ heading: z.string(), name: z.string() })),
  totals: figures,
  /** What payment providers took. */
  fees: field.total,
  /** The part of `received` and `otherIncome` that is on none of `accounts`, such as cash. */
  offAccounts: field.total,
  /** The twelve months that end with the period. */
  months: z.array(figures.pick({ received: true, due: true, lastYear: true }).extend({ month: z.string() })),
  accounts: z.array(
    reconciliation
      .pick({ total: true, church: true, clubs: true, other: true, setAside: true, waiting: true, balances: true })
      .extend({ accountId: field.id, name: z.string(), isClosed: z.boolean(), openPoints: z.int() }),
  ),
});
export type BoardReport = z.input<typeof boardReport>;

export const getBoardReport = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/Reports/Board',
  summary: "The board's report on the ledgers that the caller sees. It names no giver",
  input: reportPeriod,
  output: boardReport,
});

export const downloadBoardReport = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/Reports/Board/Pdf',
  summary: "The board's report as a PDF",
  input: reportPeriod,
  reply: 'file',
  output: download,
});
