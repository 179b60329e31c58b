import { permissionToRead } from '@ajour/shared-domain/access';
import type { Checked } from '@ajour/shared-domain/api';
import {
  IMPORT_TYPE_OF_CODE,
  type ImportTypeName,
  type listImportRows,
  type listImports,
} from '@ajour/shared-domain/imports';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { COUNT, counted, matchesSearch, type Row, type Sorting, sortedPage } from '#platform/database';
import { forbidden, notFound } from '#platform/refusals';
import { type Importer, importerOf, type Undoable } from '../importer';

const IMPORTS_SORTING: Sorting = {
  columns: {
    date: 'completedAt',
    importId: 'imports.id',
    fileName: 'fileName',
    importedByDisplayName: 'people.sortKey',
    importItemsCount: 'itemCount',
    totalAmount: 'totalAmount',
  },
  byDefault: '-date',
  tieBreaker: 'imports.id',
};
const ROWS_SORTING: Sorting = {
  columns: { line: 'line', outcome: 'outcome', name: 'people.sortKey' },
  byDefault: 'line',
  tieBreaker: 'line',
};

/** The type's importer, if the caller may read its imports in the team, or during a write may change them. */
export async function importerFor(ctx: Context, teamId: number, type: ImportTypeName): Promise<Importer & Undoable> {
  await ctx.team(teamId);
  const importer = importerOf(ctx, type);
  if (!importer?.undo) throw notFound();
  const needed = ctx.isWriting ? importer.visibleTo : permissionToRead(importer.visibleTo);
  if (!ctx.can(needed, teamId)) throw forbidden({ code: 'importOfOtherLedger' });
  return { ...importer, undo: importer.undo };
}

export async function findCompleted(ctx: Context, id: number): Promise<Row<'imports'>> {
  const stored = await ctx.db
    .selectFrom('imports')
    .selectAll()
    .where('id', '=', id)
    .where('completedAt', 'is not', null)
    .executeTakeFirst();
  if (!stored) throw notFound();
  return stored;
}

export async function importHistory(
  ctx: Context,
  { type: code, teamId, clubId, ...paging }: Checked<typeof listImports>,
): Promise<z.output<typeof listImports.output>> {
  const type = IMPORT_TYPE_OF_CODE[code];
  const importer = await importerFor(ctx, teamId, type);
  const matching = ctx.db
    .selectFrom('imports')
    .leftJoin('logins', 'logins.id', 'imports.loginId')
    .leftJoin('people', 'people.id', 'logins.personId')
    .where('imports.teamId', '=', teamId)
    .where('type', '=', type)
    .where('completedAt', 'is not', null)
    // Proposals that were imported for all clubs at once are in each club's history.
    .$if(clubId !== undefined, (query) =>
      query.where((where) =>
        where('imports.clubId', '=', clubId ?? 0).or(
          where('imports.clubId', 'is', null).and('type', '=', 'ClubTargetProposals'),
        ),
      ),
    )
    .where(matchesSearch(paging.search, ['people.searchText', 'imports.searchText']));

  const total = await counted(matching.select(COUNT));
  const rows = await sortedPage(
    matching
      .select(['imports.id as importId', 'completedAt as date', 'fileName', 'imports.clubId', 'totalAmount'])
      .select(['itemCount as importItemsCount', 'people.id as importedById', 'displayName as importedByDisplayName'])
      .$narrowType<{ date: string }>(),
    paging,
    IMPORTS_SORTING,
  ).execute();
  const described = [];
  for (const row of rows)
    described.push({ ...row, contents: (await importer.contents?.(ctx, { id: row.importId, teamId })) ?? null });
  return { rows: described, page: { total } };
}

export async function importedRows(
  ctx: Context,
  { importId, ...paging }: Checked<typeof listImportRows>,
): Promise<z.output<typeof listImportRows.output>> {
  const stored = await findCompleted(ctx, importId);
  await importerFor(ctx, stored.teamId, stored.type);
  const matching = ctx.db
    .selectFrom('importRows')
    .leftJoin('people', 'people.id', 'importRows.personId')
    .where('importId', '=', importId)
    .where(matchesSearch(paging.search, ['people.searchText']));

  const total = await counted(matching.select(COUNT));
  const rows = await sortedPage(
    matching.select(['line', 'outcome', 'cells', 'displayName as name']),
    paging,
    ROWS_SORTING,
  ).execute();
  return {
    rows: rows.map((row) => ({ ...row, cells: JSON.parse(row.cells) as string[] })),
    page: { total, headers: JSON.parse(stored.headers) as string[] },
  };
}
