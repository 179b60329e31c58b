import type { moveInResult } from '@ajour/shared-domain/imports';
import { type Money, sum, ZERO } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import type { Figure, MemberList } from '#core/imports';
import type { PeopleFile, PersonRow } from '#features/person-admin';
import type { Context } from '#platform/calls';
import { groupBy } from '#platform/lists';
import { type FigurePlan, ledgerFor } from './figures/plan-figures';

type Result = Omit<z.output<typeof moveInResult>, 'families' | 'minorsAlone'>;

/** The people and sums that the preview shows beside the file's own totals. */
export function describeResult(
  ctx: Context,
  list: MemberList,
  file: PeopleFile,
  { ledgers, results }: FigurePlan,
): Result {
  const rows = file.rows.filter(({ line }) => line.outcome !== 'error');
  const count = (test: (row: PersonRow) => boolean | undefined): number => rows.filter(test).length;
  const clubNames = new Map<number | null, string>([
    ...file.clubs.map(({ id, name }) => [id, name] as const),
    ...file.newClubs,
  ]);

  const places = [...groupBy(rows, ({ after }) => after.clubId)].map(([clubId, own]) => {
    const isSeen = ctx.can(ledgerFor(ctx, clubId).permission, file.roster.team.id);
    const total = (field: Figure): Money | null =>
      isSeen ? sum(own.map((row) => results.get(row)?.[field] ?? ZERO)) : null;
    return {
      clubName: clubNames.get(clubId) ?? null,
      isNew: (clubId ?? 0) < 0,
      people: own.length,
      pledged: total('pledge'),
      paid: total('paid'),
    };
  });
  return {
    people: {
      added: count(({ after }) => after.id < 0),
      updated: count(({ line, after }) => after.id > 0 && line.outcome === 'import'),
      unchanged: count(({ line }) => line.outcome === 'duplicate'),
      numbered: count(({ line }) => line.person?.isNumberNew),
    },
    places: places.sort(
      (one, other) =>
        Number(!one.clubName) - Number(!other.clubName) || (one.clubName ?? '').localeCompare(other.clubName ?? ''),
    ),
    fileTotals: { pledged: list.statedTotal('pledge'), paid: list.statedTotal('paid') },
    targetTypes: ledgers
      .filter(({ targets }) => targets.some(({ held }) => !held))
      .map(({ ledger, type: { id, name }, types }) => ({
        ledger: ledger.name,
        id,
        name,
        choices: types.flatMap((type) => (type.isArchived ? [] : { id: type.id, name: type.name })),
      })),
  };
}
