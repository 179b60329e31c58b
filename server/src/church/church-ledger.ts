import type { Ledger } from '../ledger/ledgers';

export const churchLedger: Ledger = {
  permission: 'church.manage',
  entries: 'contributions',
  async peopleWithRecords(db, teamId) {
    const rows = await db
      .selectFrom('contributions')
      .select('personId')
      .where('teamId', '=', teamId)
      .union(db.selectFrom('memberTargets').select('personId').where('teamId', '=', teamId))
      .execute();
    return rows.map(({ personId }) => personId);
  },
};
