import type { SeasonTargets } from '#core/ledger';
import { insertAll, rowsOf } from '#platform/database';
import { loadTargetLocks } from '../transactions/locks';
import { assertProposalsWithinBound } from './proposal-bound';
import { addTargetType, deleteTargetType, targetTypesOf } from './target-types';

export const clubSeasonTargets: SeasonTargets = {
  table: 'clubProposals',
  types: async (db, teamId) =>
    (await targetTypesOf(db, teamId)).map((type) => ({ ...type, isArchived: Boolean(type.isArchived), isFund: false })),
  addType: async (ctx, teamId, name) => (await addTargetType(ctx, teamId, { name })).id,
  removeType: (ctx, clubTargetTypeId) => deleteTargetType(ctx, { clubTargetTypeId }),

  async list(db, { teamId, clubSeasonId }) {
    const rows = await db
      .selectFrom('clubProposals')
      .select(['id', 'version', 'personId', 'status', 'importId', 'importLine', 'clubId', 'clubTargetTypeId as typeId'])
      .select(['proposedAmount', 'acceptedAmount', 'replacesId'])
      .where('clubId', 'in', db.selectFrom('clubs').select('id').where('teamId', '=', teamId))
      .where('clubSeasonId', '=', clubSeasonId)
      .orderBy('id')
      .execute();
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
