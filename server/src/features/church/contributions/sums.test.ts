import * as church from '@ajour/shared-domain/church';
import { addClubTransaction } from '@ajour/shared-domain/clubs';
import { addDays, contains, firstDayOfMonth, monthEnds, overlap } from '@ajour/shared-domain/dates';
import { awaitsAcceptance, ENTRY_KINDS, isAccepted, isCash, TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { percentage, sum, toAmount } from '@ajour/shared-domain/money';
import { seededRandom } from '../../../app/demo/random';
import { sampleChurch, YEAR_2025 } from '../../../testing/sample-church';
import { otherTeam } from '../../leagues/testing/sample-league';
import { gatherStatements } from '../giving-statements/gather';
import { inSection, namesOf, SECTIONS, totalOf } from '../giving-statements/giving-statement';
import { spreadOf } from '../targets/target-list';

const TODAY = '2025-08-17';
const { Pending, AwaitsParentApproval, Confirmed, Active, Archived } = TARGET_STATUS;

/** A church with random targets and entries of every kind, some of them in the books of another team. */
async function randomChurch() {
  const { server, admin, teamId, clubId, ids, fund } = await sampleChurch();
  server.setClock(TODAY);
  const { pick, between, chance } = seededRandom(28);
  const funds = [fund, await admin(church.createTargetType, { teamId, name: 'Roof', priority: 2 })];
  const elsewhere = await otherTeam(admin);
  const [noGifts, noTargets, ...others] = Object.values(ids);
  const day = () => addDays('2024-06-01', between(0, 500));

  const targets = Array.from({ length: 30 }, () => {
    const [startDate, status] = [day(), pick([Pending, AwaitsParentApproval, Confirmed, Confirmed, Archived])];
    const period = chance(0.4)
      ? { startDate: '2025-01-01', endDate: '2025-12-31' }
      : { startDate, endDate: addDays(startDate, between(0, 200)) };
    const amounts = {
      proposedAmount: between(1, 99_999),
      acceptedAmount: status === Pending ? null : pick([100_003, 70_001]),
    };
    return {
      ...period,
      ...amounts,
      teamId,
      status,
      personId: pick([noGifts, ...others]),
      targetTypeId: pick(funds).id,
    };
  });
  targets.push({ ...targets.find(({ status }) => status === Confirmed), personId: noGifts });
  const entries = Array.from({ length: 300 }, () => {
    const kind = pick(ENTRY_KINDS);
    return {
      teamId: chance(0.9) ? teamId : elsewhere.teamId,
      personId: pick([noTargets, ...others]),
      date: day(),
      kind,
      amount: between(1, 99_999) * (kind === 'refund' ? -1 : 1),
      fundId: pick([null, ...funds.map(({ id }) => id)]),
      isSelfReported: Number(kind === 'payment' && chance(0.4)),
      searchText: '',
    };
  });
  await server.services.store.write(async (db) => {
    await db.insertInto('memberTargets').values(targets).execute();
    await db.insertInto('contributions').values(entries).execute();
  });
  await admin(addClubTransaction, { clubId, userId: noGifts, transactionDate: '2025-02-01', amount: 12.34 });

  const periods = Array.from({ length: 6 }, day).map((from) => ({ from, to: addDays(from, between(0, 300)) }));
  const given = (period) => entries.filter((entry) => entry.teamId === teamId && contains(period, entry.date));
  const counts = (period) => (entry) =>
    entry.fundId === null ||
    targets.some(
      (target) =>
        target.personId === entry.personId &&
        target.targetTypeId === entry.fundId &&
        isAccepted(target.status) &&
        overlap(spreadOf(target), period),
    );
  return { db: server.services.store.read, admin, teamId, ids, funds, targets, periods, given, counts };
}

const total = (entries) => toAmount(sum(entries.map(({ amount }) => amount)));
const shares = (targets, period) =>
  period.to < period.from ? 0 : toAmount(sum(targets.map((target) => church.dueIn(spreadOf(target), period))));
const byId = (rows) => Object.fromEntries(rows.map((row) => [row.personId, row]));

test('the totals per member are those of the entries and targets, added up one by one', async () => {
  const { admin, teamId, ids, funds, targets, periods, given, counts } = await randomChurch();
  for (const period of periods) {
    const expected = Object.values(ids).flatMap((personId) => {
      const own = targets.filter(
        (target) => target.personId === personId && target.status !== Archived && overlap(spreadOf(target), period),
      );
      const entries = given(period).filter((entry) => entry.personId === personId);
      if (own.length + entries.length === 0) return [];
      const [accepted, counted] = [own.filter(({ status }) => isAccepted(status)), entries.filter(counts(period))];
      const ofType = (id) => accepted.filter(({ targetTypeId }) => targetTypeId === id);
      const proposed = own.filter(({ status }) => awaitsAcceptance(status));
      return {
        personId,
        targetTypes: funds.map(({ id }) => ({ id, targetsAmount: shares(ofType(id), period) })),
        totalTargetsAmount: shares(accepted, period),
        totalProposedAmount: shares(proposed, period),
        dueAmount: shares(accepted, { ...period, to: [period.to, addDays(TODAY, -1)].sort()[0] }),
        totalContributionsAmount: total(counted),
        cashAmount: total(counted.filter(({ kind }) => isCash(kind))),
        otherFundsAmount: total(entries.filter((entry) => !counted.includes(entry))),
        status: percentage(Math.round(total(counted) * 100), Math.round(shares(accepted, period) * 100)),
      };
    });
    const { rows } = await admin(church.getTotalTargets, { teamId, fromDate: period.from, toDate: period.to });
    expect(rows).toHaveLength(expected.length);
    expect(byId(rows)).toMatchObject(byId(expected));
  }
});

test("the team's months and year are those of the entries and targets, added up one by one", async () => {
  const { admin, targets, given, counts } = await randomChurch();
  const accepted = targets.filter(({ status }) => isAccepted(status));
  expect(await admin(church.getGivingByMonth, {})).toEqual(
    monthEnds({ from: '2024-09-01', to: '2025-08-31' }).map((to) => {
      const month = { from: firstDayOfMonth(to), to };
      return {
        month: month.from,
        target: shares(accepted, month),
        cash: total(given(month).filter(({ kind }) => isCash(kind))),
        other: total(given(month).filter(({ kind }) => !isCash(kind))),
        otherIncome: 0,
      };
    }),
  );

  const year = { from: '2025-01-01', to: '2025-12-31' };
  expect(await admin(church.getGivingThisYear)).toEqual({
    given: total(given(year)),
    towardTargets: total(given(year).filter(counts(year))),
    target: shares(accepted, year),
    due: shares(accepted, { ...year, to: '2025-08-16' }),
    givenLastYear: total(given({ from: '2024-01-01', to: '2024-08-17' })),
  });
});

test('the list of statements has the totals of the lines that each statement prints', async () => {
  const { db, admin, teamId, ids, periods } = await randomChurch();
  const choices = [{}, { perCouple: true }, { withClubTransactions: true }, { personId: ids.Anna, perCouple: true }];
  for (const dates of [YEAR_2025, ...periods.map(({ from, to }) => ({ fromDate: from, toDate: to }))]) {
    for (const selection of choices.map((choice) => ({ ...dates, ...choice }))) {
      const statements = await gatherStatements(db, { id: teamId }, selection);
      expect((await admin(church.listStatements, selection)).rows).toEqual(
        statements.map(({ recipients, lines, clubLines }) => ({
          personId: recipients[0].id,
          name: namesOf({ recipients }),
          ...Object.fromEntries(SECTIONS.map((section) => [section, total(inSection(lines, section))])),
          club: clubLines && toAmount(totalOf(clubLines)),
        })),
      );
    }
  }
});

test('targets are sorted by the status that they show, which is active once something is paid', async () => {
  const { admin, teamId } = await randomChurch();
  const { rows } = await admin(church.listMemberTargets, { teamId });
  expect(rows.map(({ status }) => status)).toEqual(expect.arrayContaining([Confirmed, Active]));
  const page = await admin(church.listMemberTargets, { teamId, sort: '-status', limit: 12, offset: 1 });
  expect(page.rows).toEqual(rows.toSorted((one, other) => other.status - one.status).slice(1, 13));
});
