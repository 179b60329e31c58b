import { type Details, isChanged } from '#core/directory';
import { fingerprinter } from '#core/imports';
import type { PersonRow, Recall, Written } from '#features/person-admin';
import type { Context } from '#platform/calls';
import { type Db, insertAll, rowsOf } from '#platform/database';
import { groupBy } from '#platform/lists';

/** What the team's earlier move-ins made of their rows. */
export interface EarlierMoves {
  recall: Recall;
  personIds: ReadonlySet<number>;
  /** Notes these rows, once their people are stored. */
  remember(db: Db, importId: number, rows: readonly PersonRow[]): Promise<void>;
}

export function detailsHasher(ctx: Context, teamId: number): (details: Details) => string {
  const hash = fingerprinter(ctx, teamId);
  return ({ guardianIds, ...details }) =>
    hash([
      Object.keys(details)
        .sort()
        .map((name) => details[name as keyof typeof details]),
      guardianIds.toSorted(),
    ]);
}

function overwritten({ before, after }: PersonRow): Partial<Details> {
  const differs = ([name, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(after[name as keyof Details]);
  return Object.fromEntries(Object.entries(before).filter(differs));
}

export async function loadEarlierMoves(ctx: Context, teamId: number): Promise<EarlierMoves> {
  const earlier = await ctx.db
    .selectFrom('movedInPeople')
    .innerJoin('imports', 'imports.id', 'importId')
    .select(['personId', 'rowHash'])
    .where('teamId', '=', teamId)
    .orderBy('movedInPeople.id')
    .execute();
  const byHash = groupBy(earlier, ({ rowHash }) => rowHash);
  const hash = fingerprinter(ctx, teamId);
  const hashOf = ({ key, birthDate }: Written, number: string | null): string =>
    hash(['moved in', key, birthDate, number]);
  const madeOf = (rowHash: string): number[] => byHash.get(rowHash)?.map(({ personId }) => personId) ?? [];

  return {
    // The list may have given a number since to someone who had none.
    recall: (row) =>
      earlier.length === 0 ? [] : [...new Set([row.number, null])].flatMap((number) => madeOf(hashOf(row, number))),
    personIds: new Set(earlier.map(({ personId }) => personId)),
    remember(db, importId, rows) {
      const hashDetails = detailsHasher(ctx, teamId);
      const isChange = ({ before, after }: PersonRow): boolean => before.id < 0 || isChanged(before, after);
      const isKnown = ({ written, after }: PersonRow): boolean =>
        madeOf(hashOf(written, written.number)).includes(after.id);
      const noted = rowsOf(
        rows.filter((row) => isChange(row) || !isKnown(row)),
        (row) => ({
          importId,
          line: row.line.number,
          personId: row.after.id,
          rowHash: hashOf(row.written, row.written.number),
          before: row.before.id < 0 ? null : JSON.stringify(overwritten(row)),
          afterHash: isChange(row) ? hashDetails(row.after) : null,
        }),
      );
      return insertAll(db, 'movedInPeople', noted);
    },
  };
}
