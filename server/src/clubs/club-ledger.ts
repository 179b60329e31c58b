import type { Ledger } from '../ledger/ledgers';

export const clubLedger: Ledger = {
  permission: 'clubs.manage',
  entries: 'clubTransactions',
  async peopleWithRecords(db, teamId) {
    const rows = await db
      .selectFrom('people')
      .select('id')
      .where('teamId', '=', teamId)
      .where(({ or, exists, selectFrom }) =>
        or([
          exists(selectFrom('clubTransactions').select('personId').whereRef('personId', '=', 'people.id')),
          exists(selectFrom('clubProposals').select('personId').whereRef('personId', '=', 'people.id')),
        ]),
      )
      .execute();
    return rows.map(({ id }) => id);
  },
};
