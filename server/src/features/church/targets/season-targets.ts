import type { SeasonTargets } from '#core/ledger';
import { insertAll, rowsOf } from '#platform/database';
import { createdBy } from '../created';
import { assertTargetsWithinBound } from './target-bound';
import { createType, deleteType, isFund, listTypes, typesOf } from './target-types';

export const churchSeasonTargets: SeasonTargets = {
  table: 'memberTargets',
  types: async (db, teamId) =>
    (await typesOf(db, teamId)).map((type) => ({
      id: type.id,
      name: type.name,
      declaration: type.voluntaryStatement,
      isArchived: Boolean(type.isArchived),
      isFund: isFund(type),
    })),
  async addType(ctx, teamId, name) {
    const priority = ((await listTypes(ctx, { teamId })).at(-1)?.priority ?? 0) + 1;
    return (await createType(ctx, { teamId, name, priority })).id;
  },
  removeType: (ctx, id) => deleteType(ctx, { id }),

  async list(db, { teamId, from, to }) {
    const rows = await db
      .selectFrom('memberTargets')
      .select(['id', 'version', 'personId', 'status', 'importId', 'importLine', 'targetTypeId as typeId'])
      .select(['proposedAmount', 'acceptedAmount', 'replacesId'])
      .where('teamId', '=', teamId)
      .where('startDate', '<=', to)
      .where('endDate', '>=', from)
      .orderBy('id')
      .execute();
    const replaced = new Set(rows.map(({ replacesId }) => replacesId));
    return rows.map((row) => ({
      ...row,
      clubId: null,
      amount: row.acceptedAmount ?? row.proposedAmount,
      isReplaced: replaced.has(row.id),
    }));
  },
  loadLocks: async () => () => undefined,
  add(ctx, { teamId, from, to }, targets) {
    const common = { ...createdBy(ctx), teamId, startDate: from, endDate: to };
    const rows = rowsOf(targets, ({ typeId, clubId: _, ...target }) => ({
      ...target,
      ...common,
      targetTypeId: typeId,
    }));
    return insertAll(ctx.db, 'memberTargets', rows);
  },
  assertWithinBound: (db, { teamId }) => assertTargetsWithinBound(db, teamId),
};
