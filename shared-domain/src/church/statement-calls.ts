import * as z from 'zod';
import { defineCall, download, field, noInput, pageOf, paging } from '../api';
import { churchLedger, churchReading } from './church-ledger';
import { summedPage } from './summed-page';

export const statementSelection = z.object({
  fromDate: field.date,
  toDate: field.date,
  personId: field.id.optional().meta({ description: 'Without it, everyone who has an entry in the period' }),
  perCouple: z.boolean().optional().meta({ description: 'Spouses share one statement' }),
  withClubTransactions: z.boolean().optional().meta({ description: 'Needs the right to both ledgers' }),
  search: paging.shape.search,
});
export type StatementSelection = z.input<typeof statementSelection>;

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
  input: statementSelection.extend(paging.shape),
  reply: 'page',
  output: pageOf(statementSummary, summedPage),
});

const printing = statementSelection.extend({
  culture: field.text(20).optional().meta({ description: 'The locale for members who have chosen none' }),
});

export const getStatementDocument = defineCall({
  ...churchReading,
  method: 'GET',
  path: '/api/GivingStatements/Document',
  summary: 'Giving statements as one printable HTML file, each starting on a new page',
  input: printing,
  reply: 'file',
  output: download,
});

const progressKey = field.text(40).min(1).meta({ description: 'Any text, by which to ask how far the file has come' });

export const getStatementPdf = defineCall({
  ...churchReading,
  method: 'GET',
  path: '/api/GivingStatements/Pdf',
  summary: 'Giving statements as one PDF, each on pages of its own',
  input: printing.extend({
    onlyPaper: z.boolean().optional().meta({ description: 'Only for those whom neither mail nor inbox reaches' }),
    progressKey: progressKey.optional(),
  }),
  reply: 'file',
  output: download,
});

export const getStatementProgress = defineCall({
  ...churchReading,
  method: 'GET',
  path: '/api/GivingStatements/Progress',
  summary: 'How many statements of a large PDF are made. The total is 0 until it has begun',
  input: z.object({ progressKey }),
  output: z.object({ done: z.int(), total: z.int() }),
});

const statementSettings = z.object({ footer: z.string(), thanks: z.string(), version: z.int().optional() });
export type StatementSettings = z.input<typeof statementSettings>;

export const getStatementSettings = defineCall({
  ...churchReading,
  method: 'GET',
  path: '/api/GivingStatements/Settings',
  summary: "The thanks, and the text at the foot, of the current team's statements",
  input: noInput,
  output: statementSettings,
});

export const updateStatementSettings = defineCall({
  ...churchLedger,
  method: 'PUT',
  path: '/api/GivingStatements/Settings',
  summary: "Change the logo, the thanks and the text at the foot of the current team's statements",
  input: z.object({
    footer: field.text(1000),
    thanks: field.text(500).optional().meta({ description: "If empty, a short one in each giver's language" }),
    logo: z.string().nullish().meta({ description: 'A PNG or JPEG in base64. Null removes it' }),
    version: field.version,
  }),
  output: statementSettings,
});

export const getStatementLogo = defineCall({
  ...churchReading,
  method: 'GET',
  path: '/api/GivingStatements/Logo',
  summary: "The logo on the current team's statements, as a data URL",
  input: noInput,
  output: z.object({ url: z.string().nullable() }),
});
