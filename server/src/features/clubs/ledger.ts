import { dueOn, type Milestone, seasonPeriod } from '@ajour/shared-domain/clubs';
import { addDays, overlap, type Period } from '@ajour/shared-domain/dates';
import { AWAITING_ACCEPTANCE, LEDGER_PERMISSION, TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { subtract, ZERO } from '@ajour/shared-domain/money';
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
import { type Db, insertAll, rowsOf } from '#platform/database';
import { clubProgressOf } from './figures/own-progress';
import { clubFigures } from './figures/team-figures';
import { acceptOwnProposal, declineProposals } from './proposals/proposal-consent';
import { proposals } from './proposals/proposals';
import { clubSeasonTargets } from './proposals/season-targets';
import { seasonMilestones } from './seasons/closed-seasons';
import { allSeasons, seasonOn } from './seasons/seasons';
import { clubIdsIn } from './team-clubs';
import { assertEntryChangeAllowed, loadEntryLocks, targetLockReader } from './transactions/locks';
import { loadClubMembership } from './transactions/membership';
import { transactions } from './transactions/transactions';

async function waitingTargets(db: Db, team: Team, personId: number): Promise<WaitingTarget[]> {
  const rows = await db
    .selectFrom('clubProposals as proposal')
    .innerJoin('clubTargetTypes as type', 'type.id', 'proposal.clubTargetTypeId')
    .innerJoin('clubSeasons as season', 'season.id', 'proposal.clubSeasonId')
    .innerJoin('people', (join) =>
      join.onRef('people.id', '=', 'proposal.personId').onRef('people.clubId', '=', 'proposal.clubId'),
    )
    .leftJoin('clubProposals as replaced', (join) =>
      join.onRef('replaced.id', '=', 'proposal.replacesId').on('replaced.status', '=', TARGET_STATUS.Confirmed),
    )
    .selectAll('proposal')
    .select(['type.name', 'type.declaration as typeDeclaration', 'replaced.acceptedAmount as replacesAmount'])
    .select(['season.startDateLocal as from', 'season.endDateLocal as to', 'season.endTargetDateTimeLocal as dueBy'])
    .where('proposal.personId', '=', personId)
    .where('proposal.teamId', '=', team.id)
    .where('proposal.status', 'in', AWAITING_ACCEPTANCE)
    .where('season.endDateLocal', '>=', team.today)
    .orderBy('season.startDateLocal')
    .orderBy('type.priority')
    .execute();
  const lockOf = targetLockReader(db);
  const waiting: WaitingTarget[] = [];
  for (const row of rows) if (!(await lockOf(row))) waiting.push({ ...row, purpose: null });
  return waiting;
}

/** The accepted targets of the seasons that touch the period. */
async function acceptedIn(db: Db, teamId: number, period: Period): Promise<(Pledge & { milestones: Milestone[] })[]> {
  const found = [];
  for (const season of (await allSeasons(db)).filter((one) => overlap(seasonPeriod(one), period))) {
    const accepted = await db
      .selectFrom('clubProposals')
      .select(['personId', 'clubId', 'acceptedAmount'])
      .where('clubId', 'in', clubIdsIn(db, teamId))
      .where((where) => where.and({ clubSeasonId: season.id, status: TARGET_STATUS.Confirmed }))
      .execute();
    const milestones = seasonMilestones(season);
    const paidIn = { ...seasonPeriod(season), instalments: milestones.length, milestones };
    found.push(
      accepted.map(({ personId, clubId, acceptedAmount }) => ({
        ...paidIn,
        personId,
        clubId,
        amount: acceptedAmount ?? ZERO,
      })),
    );
  }
  return found.flat();
}

function inClub<Placed extends { clubId: number | null }>(entry: Placed): Placed & { clubId: number } {
  if (entry.clubId === null) throw new Error("An entry in the clubs' ledger needs a club");
  return entry as Placed & { clubId: number };
}

export const clubLedger: Ledger = {
  name: 'club',
  permission: LEDGER_PERMISSION.club,
  entryTable: 'clubTransactions',
  targets: clubSeasonTargets,
  clubFor: (ownClubId, chosenClubId) => chosenClubId ?? ownClubId ?? undefined,

  entries: (db) =>
    db.selectFrom(
      db
        .selectFrom('clubTransactions')
        .selectAll()
        .select([sql.lit(0).as('isSelfReported'), sql`cast(null as integer)`.as('fundId')])
        .as('entry'),
    ) as unknown as EntryQuery,
  entriesOf: (db, teamId) => clubLedger.entries(db).where('clubId', 'in', clubIdsIn(db, teamId)),
  async loadRules(db, _teamId, given) {
    const { clubId } = inClub({ clubId: given });
    const seasons = await allSeasons(db);
    return {
      takes: await loadClubMembership(db, clubId),
      admit: await loadEntryLocks(db, clubId),
      isOutsideSeasons: (date) => !seasonOn(date, seasons),
    };
  },
  async addEntry(ctx, { registrationDetailId: _, fundId: _fund, ...entry }) {
    const { date } = entry;
    await assertEntryChangeAllowed(ctx, { after: entry });
    const isTold = ctx.warnings.some(({ params }) => params?.date === date);
    if (!isTold && !seasonOn(date, await allSeasons(ctx.db))) ctx.warn({ code: 'outsideSeasons', params: { date } });
    await assertWithinBound(ctx.db, 'clubTransactions', await transactions.insert(ctx, inClub(entry)));
  },
  async removeEntry(ctx, id) {
    const before = await transactions.get(ctx, id);
    await assertEntryChangeAllowed(ctx, { before });
    await transactions.remove(ctx, before);
  },
  addEntries: (ctx, entries) =>
    writeWithinBound(ctx.db, 'clubTransactions', entries, (all) =>
      insertAll(
        ctx.db,
        'clubTransactions',
        rowsOf(all, (entry) => ({ ...inClub(entry), fundId: undefined })),
      ),
    ),

  pledges: acceptedIn,
  dueIn: async (db, teamId, period) =>
    (await acceptedIn(db, teamId, period)).map(({ clubId, amount, milestones }) => ({
      clubId,
      fundId: null,
      amount: subtract(dueOn(addDays(period.to, 1), amount, milestones), dueOn(period.from, amount, milestones)),
    })),
  funds: async () => [],
  figures: clubFigures,
  progress: clubProgressOf,
  waitingTargets,
  getTarget: proposals.getIn,
  acceptTarget: (ctx, proposalId, acceptance) => acceptOwnProposal(ctx, { ...acceptance, proposalId }),
  declineTarget: (ctx, id, version) =>
    declineProposals(ctx, { proposalIds: [id], versions: version ? [{ id, version }] : [] }),
};
