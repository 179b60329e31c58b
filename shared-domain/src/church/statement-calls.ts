import * as z from 'zod';
import { defineCall, download, field, noInput, pageOf, paging } from '../api';
import { churchLedger, churchReading } from './church-ledger';
import { summedPage } from './summed-page';

const selection = z.object({
  fromDate: field.date,
  toDate: field.date,
  personId: field.id.optional().meta({ description: 'Without it, everyone who has an entry in the period' }),
  perCouple: z.boolean().optional().meta({ description: 'Spouses share one statement' }),
  withClubTransactions: z.boolean().optional().meta({ description: 'Needs the right to both ledgers' }),
});
export type StatementSelection = z.input<typeof selection>;

const statementSummary = z.object({
  /** Of a couple, the one who was asked for, or else the first by name. */
  personId: field.id,
  name: z.string(),
  /** Payments less refunds, without the self-reported gifts that no import has confirmed. */
  cash: field.total,
  work: field.total,
  opening: field.total,
  unconfirmed: field.total,
  /** The club transactions of every kind, or null where they are not included. */
  club: field.total.nullable(),
});
export type StatementSummary = z.input<typeof statementSummary>;

export const listStatements = defineCall({
  ...churchReading,
  method: 'GET',
  path: '/api/GivingStatements',
  summary: "The totals of the current team's giving statements",
  input: selection.extend(paging.shape),
  reply: 'page',
  output: pageOf(statementSummary, summedPage),
});

export const getStatementDocument = defineCall({
  ...churchReading,
  method: 'GET',
  path: '/api/GivingStatements/Document',
  summary: 'Giving statements as one printable HTML file, each starting on a new page',
  input: selection.extend({
    culture: field.text(20).optional().meta({ description: 'The locale for members who have chosen none' }),
  }),
  reply: 'file',
  output: download,
});

const statementSettings = z.object({ footer: z.string(), version: z.int().optional() });
export type StatementSettings = z.input<typeof statementSettings>;

export const getStatementSettings = defineCall({
  ...churchReading,
  method: 'GET',
  path: '/api/GivingStatements/Settings',
  summary: "The text at the foot of the current team's statements",
  input: noInput,
  output: statementSettings,
});

export const updateStatementSettings = defineCall({
  ...churchLedger,
  method: 'PUT',
  path: '/api/GivingStatements/Settings',
  summary: "Change the text at the foot of the current team's statements",
  input: z.object({ footer: field.text(1000), version: field.version }),
  output: statementSettings,
});
