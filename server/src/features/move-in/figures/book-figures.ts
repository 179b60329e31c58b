import type { Insertable } from 'kysely';
import { textsFor } from '#core/imports';
import {
  acceptedOnPaper,
  declarationText,
  entrySearchText,
  type Restated,
  restateEntries,
  restateTargets,
  type TeamSeason,
} from '#core/ledger';
import type { Context } from '#platform/calls';
import { insertAll, type Tables } from '#platform/database';
import type { LedgerPlan, Write } from './plan-figures';

const restated = (writes: readonly Write<Restated>[]): Restated[] =>
  writes.flatMap(({ held, amount }) => (held ? { id: held.id, version: held.version + 1, amount } : []));

const added = <Record>(writes: readonly Write<Record>[]): Write<Record>[] => writes.filter(({ held }) => !held);

/** Writes one ledger's targets and opening balances, once the people are stored, and notes what undoing needs. */
export async function bookFigures(
  ctx: Context,
  { ledger, type, targets, openings }: LedgerPlan,
  { season, importId, culture }: { season: TeamSeason; importId: number; culture: string },
): Promise<void> {
  const { db } = ctx;
  const { teamId } = season;
  const t = textsFor(culture);
  const noted: Insertable<Tables['movedInRecords']>[] = [];
  const originOf = ({ row: { line, after } }: Write<unknown>) => ({
    personId: after.id,
    clubId: after.clubId,
    importId,
    importLine: line.number,
  });

  if (added(targets).length > 0) {
    const typeId = type.id ?? (await ledger.targets.addType(ctx, teamId, type.name));
    if (type.id === null) noted.push({ importId, kind: 'targetType', ledger: ledger.name, recordId: typeId });
    const acceptance = { note: t('acceptedOnPaper'), declaration: declarationText(ctx, type.declaration) };
    await ledger.targets.add(
      ctx,
      season,
      added(targets).map((write) => ({
        ...originOf(write),
        ...acceptedOnPaper(ctx, write.amount, acceptance),
        typeId,
      })),
    );
  }
  await restateTargets(db, ledger, restated(targets));
  await ledger.targets.assertWithinBound(
    db,
    season,
    targets.map(({ row }) => row.after.clubId),
  );

  const description = t('openingBalance');
  const opening = {
    teamId,
    date: season.from,
    kind: 'opening',
    description,
    searchText: entrySearchText(description, null),
  } as const;
  await ledger.addEntries(
    ctx,
    added(openings).map((write) => ({ ...originOf(write), ...opening, amount: write.amount })),
  );
  await restateEntries(db, ledger, teamId, restated(openings));

  for (const [kind, writes] of [['target', targets] as const, ['entry', openings] as const]) {
    for (const { row, held } of writes) {
      if (!held) continue;
      const before = { recordId: held.id, versionBefore: held.version, amountBefore: held.amount };
      noted.push({ importId, line: row.line.number, kind, ledger: ledger.name, ...before });
    }
  }
  await insertAll(db, 'movedInRecords', noted);
}
