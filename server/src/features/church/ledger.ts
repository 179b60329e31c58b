import { dueIn, monthsTouched } from '@ajour/shared-domain/church';
import type { Period } from '@ajour/shared-domain/dates';
import { AWAITING_ACCEPTANCE, LEDGER_PERMISSION, TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { sql } from 'kysely';
import {
  assertWithinBound,
  type EntryQuery,
  type Ledger,
  type Pledge,
  type WaitingTarget,
  writeWithinBound,
} from '#core/ledger';
import type { Team } from '#platform/calls';
import { type Db, insertAll, type Row, rowsOf } from '#platform/database';
import { contributions } from './contributions/contributions';
import { assertOnNoReceipt, loadReceiptLocks } from './contributions/receipt-locks';
import { createdBy } from './created';
import { churchFigures, churchProgressOf } from './progress';
import { fundsOfChurch } from './targets/funds';
import { acceptTargets, memberTargets, withdrawTargets } from './targets/member-targets';
import { churchSeasonTargets } from './targets/season-targets';
import { spreadOf } from './targets/target-list';

type Accepted = Pick<
  Row<'memberTargets'>,
  'personId' | 'targetTypeId' | 'startDate' | 'endDate' | 'acceptedAmount' | 'proposedAmount'
>;

async function waitingTargets(db: Db, team: Team, personId: number): Promise<WaitingTarget[]> {
  const rows = await db
    .selectFrom('memberTargets as target')
    .innerJoin('targetTypes as type', 'type.id', 'target.targetTypeId')
    .leftJoin('memberTargets as replaced', 'replaced.id', 'target.replacesId')
    .selectAll('target')
    .select(['type.name', 'type.voluntaryStatement as typeDeclaration', 'type.targetTypeDescription as purpose'])
    .select(['target.startDate as from', 'target.endDate as to', 'target.endDate as dueBy'])
    .select('replaced.acceptedAmount as replacesAmount')
    .where('target.personId', '=', personId)
    .where('target.teamId', '=', team.id)
    .where('target.status', 'in', AWAITING_ACCEPTANCE)
    .where('target.endDate', '>=', team.today)
    .orderBy('target.startDate')
    .orderBy('type.priority')
    .execute();
  return rows.map((row) => ({ ...row, clubId: null }));
}

function acceptedIn(db: Db, teamId: number, { from, to }: Period): Promise<Accepted[]> {
  return db
    .selectFrom('memberTargets')
    .select(['personId', 'targetTypeId', 'startDate', 'endDate', 'acceptedAmount', 'proposedAmount'])
    .where((where) => where.and({ teamId, status: TARGET_STATUS.Confirmed }))
    .where('startDate', '<=', to)
    .where('endDate', '>=', from)
    .execute();
}

async function pledges(db: Db, teamId: number, period: Period): Promise<Pledge[]> {
  return (await acceptedIn(db, teamId, period)).map((target) => ({
    ...spreadOf(target),
    personId: target.personId,
    clubId: null,
    instalments: monthsTouched(spreadOf(target)),
  }));
}

export const churchLedger: Ledger = {
  name: 'church',
  permission: LEDGER_PERMISSION.church,
  entryTable: 'contributions',
  targets: churchSeasonTargets,
  clubFor: () => null,

  entries: (db) =>
    db.selectFrom(
      db.selectFrom('contributions').selectAll().select(sql`cast(null as integer)`.as('clubId')).as('entry'),
    ) as unknown as EntryQuery,
  entriesOf: (db, teamId) => churchLedger.entries(db).where('teamId', '=', teamId),
  // Anyone in the team may give to the church, on any day.
  loadRules: async (db, teamId) => ({
    takes: () => true,
    admit: await loadReceiptLocks(db, teamId),
    isOutsideSeasons: () => false,
  }),
  assertMayUnconfirm: assertOnNoReceipt,
  addEntry: async (ctx, { clubId: _, ...entry }) =>
    assertWithinBound(ctx.db, 'contributions', await contributions.insert(ctx, entry)),
  async removeEntry(ctx, id) {
    const entry = await contributions.get(ctx, id);
    await assertOnNoReceipt(ctx.db, entry.teamId, [id]);
    await contributions.remove(ctx, entry);
  },
  addEntries(ctx, entries) {
    const created = createdBy(ctx);
    return writeWithinBound(ctx.db, 'contributions', entries, (all) =>
      insertAll(
        ctx.db,
        'contributions',
        rowsOf(all, (entry) => ({ ...entry, ...created, clubId: undefined })),
      ),
    );
  },

  pledges,
  dueIn: async (db, teamId, period) =>
    (await acceptedIn(db, teamId, period)).map((target) => ({
      clubId: null,
      fundId: target.targetTypeId,
      amount: dueIn(spreadOf(target), period),
    })),
  funds: fundsOfChurch,
  figures: churchFigures,
  progress: churchProgressOf,
  waitingTargets,
  getTarget: memberTargets.getIn,
  acceptTarget: (ctx, id, acceptance) => acceptTargets(ctx, { ...acceptance, ids: [id] }),
  declineTarget: (ctx, id, version) => withdrawTargets(ctx, { ids: [id], versions: version ? [{ id, version }] : [] }),
};
