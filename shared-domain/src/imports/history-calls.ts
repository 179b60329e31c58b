import * as z from 'zod';
import { defineCall, field, pageOf, pageTotals, paging } from '../api';
import { ledgerSum } from '../ledger';
import type { ImportTypeName } from './import-calls';
import { OUTCOMES } from './import-preview';

/** The numbers that the history's calls know the types by. */
export const IMPORT_TYPE_CODE = {
  ClubTransactions: 7,
  ClubMemberTargets: 9,
  Contributions: 10,
  MemberTargets: 11,
  ClubMemberTargetProposals: 13,
  MoveIn: 100,
} as const;
export type ImportTypeCode = (typeof IMPORT_TYPE_CODE)[keyof typeof IMPORT_TYPE_CODE];

/** A club target is imported as a proposal, so 9 answers as 13. */
export const IMPORT_TYPE_OF_CODE: Record<ImportTypeCode, ImportTypeName> = {
  7: 'ClubTransactions',
  9: 'ClubTargetProposals',
  10: 'Contributions',
  11: 'MemberTargets',
  13: 'ClubTargetProposals',
  100: 'MoveIn',
};

const typeCode = z.literal(Object.values(IMPORT_TYPE_CODE));

/** Each call also asks for the permission of the import's own type. */
const history = {
  api: 'admin',
  access: ['clubs.manage', 'church.manage'],
  modules: ['mfe-clubs', 'mfe-member-targets', 'mfe-admin'],
} as const;
const reading = { ...history, access: ['clubs.read', 'church.read'] } as const;

/** What an import holds now, with what was booked from the queue since, and so what deleting it removes. */
export const importContents = z.object({
  /** In the ledgers that the caller sees, other income included. */
  booked: z.array(ledgerSum),
  waiting: z.object({ count: z.int(), amount: field.total }),
  /** The lines that another import holds too. They stay, and are in none of the figures above. */
  sharedLines: z.int(),
});
export type ImportContents = z.input<typeof importContents>;

export const importOverview = z.object({
  importId: field.id,
  /** When it was completed, as an instant. */
  date: z.string(),
  fileName: z.string(),
  clubId: field.id.nullable(),
  importedById: field.id.nullable(),
  importedByDisplayName: z.string().nullable(),
  importItemsCount: z.int(),
  /** What Complete booked. */
  totalAmount: field.total,
  /** Null for an import of targets. */
  contents: importContents.nullable(),
});
export type ImportOverview = z.input<typeof importOverview>;

export const listImports = defineCall({
  ...reading,
  method: 'GET',
  path: '/api/ImportsOverview/GetByImportType/{type}/OfTeam/{teamId}',
  summary: "A team's completed imports of one type, newest first",
  input: paging.extend({ type: typeCode, teamId: field.id, clubId: field.id.optional() }),
  reply: 'page',
  output: pageOf(importOverview, pageTotals),
});

export const importedRow = z.object({
  line: z.int(),
  outcome: z.enum(OUTCOMES),
  name: z.string().nullable(),
  cells: z.array(z.string()),
});
export type ImportedRow = z.input<typeof importedRow>;

export const listImportRows = defineCall({
  ...reading,
  method: 'GET',
  path: '/api/ImportsOverview/Rows',
  summary: "A completed import's rows, as they were read",
  input: paging.extend({ importId: field.id }),
  reply: 'page',
  output: pageOf(importedRow, pageTotals.extend({ headers: z.array(z.string()) })),
});

export const deleteImports = defineCall({
  ...history,
  method: 'DELETE',
  path: '/api/ImportsOverview/DeleteImports',
  summary: 'Delete imports with all that they booked, or nothing',
  input: z.object({ importIdsToDelete: field.ids, teamId: field.id, importType: typeCode }),
  inBody: ['importIdsToDelete', 'teamId', 'importType'],
  output: z.literal(true),
});
