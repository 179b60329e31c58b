import * as z from 'zod';
import { type Call, defineCall, download, field, pageOf, pageTotals, paging } from '../api';
import { importLine, importOptions, importPreview, importResult, OUTCOMES } from './import-preview';

export type ImportTypeName =
  | 'People'
  | 'ClubTargetProposals'
  | 'ClubTransactions'
  | 'Contributions'
  | 'MemberTargets'
  | 'BankStatement'
  | 'MoveIn';

const destination = z.object({
  teamId: field.id.optional(),
  clubId: field.id.optional(),
  clubSeasonId: field.id.optional(),
  /** For a statement. Without it, Ajour takes the account that it recognises in the file. */
  accountId: field.id.optional(),
  culture: field.text(20).optional(),
});
export type ImportDestination = z.input<typeof destination>;

const verifyInput = destination.extend({
  data: z.object({
    fileName: field
      .text(255)
      .min(1)
      .meta({ examples: ['payments.csv'] }),
    fileSize: z.number().optional(),
    fileContentType: z.string().max(255).optional(),
    data: z.string().meta({ description: "The file's bytes in base64", examples: [''] }),
  }),
  options: importOptions.optional(),
});
const completeInput = z.object({ importId: field.id });
const linesInput = paging.omit({ sort: true }).extend({ importId: field.id, outcome: z.enum(OUTCOMES).optional() });
const linesOutput = pageOf(importLine, pageTotals);

/** The calls that every type of import has. */
export interface ImportCalls<Type extends ImportTypeName = ImportTypeName> {
  type: Type;
  /** Its file is someone's own list of members, whose table and columns are guessed. */
  isMemberList: boolean;
  verify: Call<typeof verifyInput, typeof importPreview>;
  lines: Call<typeof linesInput, typeof linesOutput>;
  complete: Call<typeof completeInput, typeof importResult>;
  example: Call<typeof destination, typeof download>;
}

export function defineImport<Type extends ImportTypeName>(
  type: Type,
  common: Pick<Call, 'access' | 'modules'>,
): ImportCalls<Type> {
  const imports = { ...common, api: 'admin' } as const;
  return {
    type,
    isMemberList: type === 'People' || type === 'MoveIn',
    verify: defineCall({
      ...imports,
      method: 'POST',
      path: `/api/Imports/${type}/Verify`,
      summary: 'Read a file and preview what it would do. Books nothing',
      input: verifyInput,
      output: importPreview,
    }),
    lines: defineCall({
      ...imports,
      method: 'GET',
      path: `/api/Imports/${type}/Lines`,
      summary: "A page of a preview's lines",
      input: linesInput,
      reply: 'page',
      output: linesOutput,
    }),
    complete: defineCall({
      ...imports,
      method: 'POST',
      path: `/api/Imports/${type}/Complete`,
      summary: 'Book what was previewed, all or nothing. A repeat returns the same result',
      input: completeInput,
      inQuery: ['importId'],
      output: importResult,
    }),
    example: defineCall({
      ...imports,
      method: 'GET',
      path: `/api/Imports/${type}/ExampleExportFile`,
      summary: 'A file to fill in and upload',
      input: destination,
      reply: 'file',
      output: download,
    }),
  };
}

const clubImports = { access: ['clubs.manage'], modules: ['mfe-clubs', 'mfe-admin'] } as const;

export const peopleImport = defineImport('People', { access: ['people.manage'], modules: ['mfe-admin'] });
/** A pledge or a payment also needs the permission of its ledger, and a new club needs `team.manage`. */
export const moveInImport = defineImport('MoveIn', { access: ['people.manage'], modules: ['mfe-admin'] });
export const clubProposalsImport = defineImport('ClubTargetProposals', clubImports);
export const clubTransactionsImport = defineImport('ClubTransactions', clubImports);
