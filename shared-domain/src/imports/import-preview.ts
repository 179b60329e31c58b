import * as z from 'zod';
import { field } from '../api';
import { ledgerName, namedShare } from '../ledger';
import { listedPerson, moveInResult, NAME_ORDERS } from './member-list';
import { suggestion } from './suggestion';

export const MAX_FILE_BYTES = 20 * 1024 * 1024;
export const MAX_INFLATED_BYTES = 100 * 1024 * 1024;
export const MAX_COLUMNS = 1000;
export const MAX_ROWS = 100_000;
export const PREVIEW_LINES = 1000;

export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1252',
  'windows-1250',
  'iso-8859-2',
  'cp852',
] as const;
export const DELIMITERS = [';', ',', '\t'] as const;
export const DATE_ORDERS = ['dayFirst', 'monthFirst'] as const;
export const DECIMAL_SEPARATORS = ['.', ','] as const;
export const OUTCOMES = ['import', 'unmatched', 'duplicate', 'ignored', 'error'] as const;

export type Encoding = (typeof ENCODINGS)[number];
export type Delimiter = (typeof DELIMITERS)[number];
export type DateOrder = (typeof DATE_ORDERS)[number];
export type DecimalSeparator = (typeof DECIMAL_SEPARATORS)[number];
export type Outcome = (typeof OUTCOMES)[number];

/** How a file is read. The reader detects each of these, and the user can set it instead. */
const reading = z.object({
  encoding: z.enum(ENCODINGS).optional(),
  delimiter: z.enum(DELIMITERS).optional(),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  decimalSeparator: z.enum(DECIMAL_SEPARATORS).optional(),
  /** A workbook's sheet, by name. */
  sheet: z.string().max(100).optional(),
  /** For a member list's names that have no comma. */
  nameOrder: z.enum(NAME_ORDERS).optional(),
});
export type Reading = z.input<typeof reading>;

export const importOptions = reading.extend({
  /** The column to take for a field, counted from 0, or null for none. */
  columns: z.record(z.string().max(40), z.int().min(0).max(1000).nullable()).optional(),
  /** Lines to book although they look like duplicates, and lines to leave out. */
  overrules: z
    .array(z.object({ line: field.id, outcome: z.enum(['import', 'ignored']) }))
    .max(MAX_ROWS)
    .optional(),
  /** Whom to book a statement's line for, whatever its payer. */
  matches: z
    .array(z.object({ line: field.id, personId: field.id }))
    .max(MAX_ROWS)
    .optional(),
  /** The line above a member list's rows, where 0 is for a list that starts on the first line. */
  headerLine: z.int().min(0).max(100).optional(),
  /** What to read in place of a member list's cells. Columns are counted from 0. */
  cells: z
    .array(z.object({ line: field.id, column: z.int().min(0).max(MAX_COLUMNS), value: z.string().max(300) }))
    .max(MAX_ROWS)
    .optional(),
  /** The lines of a move-in that get none of the proposed family links. */
  apart: z.array(field.id).max(MAX_ROWS).optional(),
  /** The type that a move-in's targets get in each ledger. */
  targetTypeIds: z.partialRecord(ledgerName, field.id).optional(),
  /** For an import of targets: they are recorded as accepted on paper. */
  isAccepted: z.boolean().optional(),
});
export type ImportOptions = z.input<typeof importOptions>;

const remark = z.object({ code: z.string(), property: z.string(), message: z.string() });

export const importLine = z.object({
  /** The line's number in the file. */
  line: z.int(),
  outcome: z.enum(OUTCOMES),
  personId: field.id.nullable(),
  name: z.string().nullable(),
  date: z.string().nullable(),
  amount: field.total.nullable(),
  description: z.string().nullable(),
  /** As a statement writes it. */
  payer: z.string().nullable(),
  /** For the first unmatched lines. The queue suggests for all. */
  suggestions: z.array(suggestion),
  /** Where a statement's line goes. */
  shares: z.array(namedShare),
  isOverruled: z.boolean(),
  validationErrors: z.array(remark),
  /** Why the line is a duplicate or ignored, and what deserves a second look. */
  notes: z.array(remark),
  /** For a member list. */
  person: listedPerson.optional(),
  /** For a member list: the row's cells, which `options.cells` can correct. */
  cells: z.array(z.string()).optional(),
});
export type ImportLine = z.input<typeof importLine>;

export const importPreview = z.object({
  importId: field.id,
  isValid: z.boolean(),
  importValidationErrors: z.array(z.object({ code: z.string(), message: z.string() })),
  /** What Complete does besides booking the lines, and what else the user should know. */
  notices: z.array(z.string()),
  lines: z.array(importLine),
  summary: z.object({
    import: z.int(),
    unmatched: z.int(),
    duplicate: z.int(),
    ignored: z.int(),
    error: z.int(),
    totalAmount: field.total,
  }),
  /** The amounts by outcome. They add up to all the money in the file, in less out. */
  sums: z.record(z.enum([...OUTCOMES, 'in', 'out']), field.total),
  moveIn: moveInResult.optional(),
  metadata: reading.extend({
    /** For a move-in: the years, other than the season's, whose pledges and payments are left out. */
    otherYears: z.array(z.int()).optional(),
    /** Set for a bank or Vipps statement: where its columns come from, and the name of a known layout. */
    statement: z.object({ source: z.enum(['known', 'guessed', 'remembered']), name: z.string().nullable() }).nullable(),
    /** For a statement: the account that it goes to, and what the file says of its account. */
    account: z
      .object({
        id: field.id.nullable(),
        name: z.string().nullable(),
        kind: z.enum(['bank', 'vipps']),
        number: z.string().nullable(),
        /** The file holds other accounts too, so its numbers decide where each line goes. */
        isOneOfSeveral: z.boolean(),
      })
      .nullable(),
    /** The numbers of the file's other accounts, which the team has no account for and whose lines are left out. */
    unknownAccounts: z.array(z.string()),
    /** A workbook's sheets that are not empty. */
    sheets: z.array(z.string()),
    headerLine: z.int().nullable(),
    /** The file's columns, each with the field that it was taken for, or null when it is ignored. */
    columns: z.array(z.object({ header: z.string(), field: z.string().nullable() })),
    /** The cells of `lines` as they were read, in the order of `columns`. */
    data: z.array(z.array(z.string())),
    /** For a table of `data`: the places of the columns that are ignored. */
    initialState: z.object({ hiddenColumns: z.array(z.int()) }),
    /** The fields that this type of import has. */
    fields: z.array(z.object({ field: z.string(), label: z.string() })),
    /** What the file leaves open, for the user to choose. */
    questions: z.array(z.enum(['dateOrder', 'decimalSeparator'])),
  }),
});
export type ImportPreview = z.input<typeof importPreview>;

export const importResult = z.object({
  isCompleted: z.boolean(),
  importedItems: z.int(),
  errors: z.array(z.object({ type: z.string(), text: z.string() })),
});
export type ImportResult = z.input<typeof importResult>;
