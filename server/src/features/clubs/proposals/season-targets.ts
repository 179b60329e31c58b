import type { SeasonTargets } from '#core/ledger';
import { type Db, insertAll, type Row, rowsOf } from '#platform/database';
import { clubIdsIn } from '../team-clubs';
import { loadTargetLocks } from '../transactions/locks';
import { assertProposalsWithinBound } from './proposal-bound';
import { addTargetType, deleteTargetType, targetTypesOf } from './target-types';

const COLUMNS = [
  'id',
  'version',
  'personId',
  'clubId',
  'status',
  'proposedAmount',
  'acceptedAmount',
  'replacesId',
  'importId',
  'importLine',
] as const;

/** A season's proposals in one club, or without a `clubId` in all the team's clubs. */
export function proposalsIn(
  db: Db,
  { teamId, clubId, clubSeasonId }: { teamId: number; clubId?: number | null | undefined; clubSeasonId: number },
): Promise<(Pick<Row<'clubProposals'>, (typeof COLUMNS)[number]> & { typeId: number })[]> {
  return db
    .selectFrom('clubProposals')
    .select([...COLUMNS, 'clubTargetTypeId as typeId'])
    .where('clubId', 'in', clubId ? [clubId] : clubIdsIn(db, teamId))
    .where('clubSeasonId', '=', clubSeasonId)
    .orderBy('id')
    .execute();
}

export const clubSeasonTargets: SeasonTargets = {
  table: 'clubProposals',
  types: async (db, teamId) =>
    (await targetTypesOf(db, teamId)).map((type) => ({ ...type, isArchived: Boolean(type.isArchived), isFund: false })),
  addType: async (ctx, teamId, name) => (await addTargetType(ctx, teamId, { name })).id,
  removeType: (ctx, clubTargetTypeId) => deleteTargetType(ctx, { clubTargetTypeId }),

  async list(db, { teamId, clubSeasonId }) {
    const rows = await proposalsIn(db, { teamId, clubSeasonId });
    const replaced = new Set(rows.map(({ replacesId }) => replacesId));
    return rows.map((row) => ({
      ...row,
      amount: row.acceptedAmount ?? row.proposedAmount,
      isReplaced: replaced.has(row.id),
    }));
  },
  loadLocks: (db, { clubSeasonId }, clubId) => loadTargetLocks(db, { clubId: clubId ?? 0, clubSeasonId }),
  add: ({ db }, { teamId, clubSeasonId }, targets) =>
    insertAll(
      db,
      'clubProposals',
      rowsOf(targets, ({ typeId, clubId, ...target }) => ({
        ...target,
        teamId,
        clubSeasonId,
        clubId: clubId ?? 0,
        clubTargetTypeId: typeId,
      })),
    ),
  async assertWithinBound(db, { clubSeasonId }, clubIds) {
    for (const clubId of new Set(clubIds)) await assertProposalsWithinBound(db, { clubId: clubId ?? 0, clubSeasonId });
  },
};
