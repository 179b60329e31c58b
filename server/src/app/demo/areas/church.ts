import { monthlyAmount } from '@ajour/shared-domain/church';
import { addDays, calendarYear, firstDayOfMonth, monthEnds, type Period } from '@ajour/shared-domain/dates';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { fromAmount, type Money, money, sum } from '@ajour/shared-domain/money';
import type { Person } from '@ajour/shared-domain/people';
import type { Insertable } from 'kysely';
import { entryValues } from '#core/ledger';
import {
  contributionsImporter,
  createdBy,
  createSeason,
  createType,
  saveSettings,
  targetsImporter,
  updateType,
} from '#features/church';
import type { Context } from '#platform/calls';
import { insertAll, type Tables } from '#platform/database';
import { importDemoFile } from '../import-file';
import { seededRandom } from '../random';
import { withRhythm } from '../rhythm';
import type { DemoTeam, DemoWorld } from '../world';

type Target = Insertable<Tables['memberTargets']>;
type Entry = Insertable<Tables['contributions']>;

const STATEMENT = '<p>I give <b>of my own free will</b>. My target is no debt, and I can have it changed.</p>';
const DESCRIPTIONS = ['Standing order', 'Standing order', 'Vipps', 'Sunday collection', null];
/** How much of a month's share someone tends to give. */
const PACES = [1, 1, 1, 1.1, 1.25, 0.9, 0.6];

async function seedTypes({ ctx, id: teamId }: DemoTeam): Promise<Record<'general' | 'building', number>> {
  const add = async (name: string, priority: number, targetTypeDescription: string): Promise<number> =>
    (await createType(ctx, { teamId, name, priority, targetTypeDescription, voluntaryStatement: STATEMENT })).id;
  const general = await add('General fund', 1, '<p>Keeps the church going: services, staff and <i>heating</i>.</p>');
  const building = await add('Building fund', 2, '<p>Saves up for:</p><ul><li>a new roof</li><li>a ramp</li></ul>');
  await updateType(ctx, { id: await add('New organ', 3, '<p>Paid in full. Thank you!</p>'), isArchived: 1 });
  return { general, building };
}

async function seedTeam({ today, personas }: DemoWorld, demoTeam: DemoTeam): Promise<void> {
  const { ctx, id: teamId, people } = demoTeam;
  const random = seededRandom(teamId * 7919);
  const team = await ctx.currentTeam();
  const types = await seedTypes(demoTeam);
  await saveSettings(ctx, { footer: 'Thank you for your gifts.\nQuestions? Write to treasurer@example.org.' });
  const common = { ...createdBy(ctx), teamId };
  const targets: Target[] = [];
  const entries: Entry[] = [];

  const book = (personId: number, entry: Parameters<typeof entryValues>[2], isSelfReported: 0 | 1 = 0): void => {
    entries.push({ ...common, ...entryValues(team, 'date', entry), personId, isSelfReported });
  };
  const propose = (personId: number, targetTypeId: number, { from, to }: Period, amount: Money): Target => ({
    ...common,
    personId,
    targetTypeId,
    startDate: from,
    endDate: to,
    proposedAmount: amount,
    status: TARGET_STATUS.Pending,
  });
  const accept = (target: Target, status: Target['status'] = TARGET_STATUS.Confirmed): Target => ({
    ...target,
    status,
    acceptedAmount: target.proposedAmount,
    acceptedById: target.personId,
    acceptedAt: `${target.startDate}T12:00:00.000Z`,
    declaration: STATEMENT,
  });

  function seedYear({ personId }: Person, index: number, year: Period): void {
    const isRunning = year.to >= today;
    const general = propose(personId, types.general, year, fromAmount(random.between(3, 12) * 1200));
    if (isRunning && index % 9 === 8) return void targets.push(general);
    const own = [accept(general)];
    if (index % 4 === 0) own.push(accept(propose(personId, types.building, year, fromAmount(2400))));
    targets.push(...own);
    if (isRunning && index % 13 === 12) return;

    const share = monthlyAmount({ ...year, amount: money(own.reduce((all, one) => all + one.proposedAmount, 0)) });
    const amount = money(Math.round((share * random.pick(PACES)) / 1000) * 1000);
    const [day, description] = [random.between(0, 26), random.pick(DESCRIPTIONS)];
    const payments = monthEnds(year)
      .map((end) => ({ date: addDays(firstDayOfMonth(end), day), amount, description }))
      .filter(({ date }) => date <= today);
    for (const payment of withRhythm(payments, personId, today)) book(personId, payment);
  }

  const thisYear = Number(today.slice(0, 4));
  const givers = people.filter(({ guardianIds }) => guardianIds.length === 0).slice(0, 28);
  for (const number of [thisYear - 1, thisYear]) {
    const year = calendarYear(number);
    await createSeason(ctx, { teamId, name: String(number), startDateTimeLocal: year.from, endDateTimeLocal: year.to });
    for (const [index, giver] of givers.entries()) seedYear(giver, index, year);
  }

  const year = calendarYear(thisYear);
  if (people.some(({ personId }) => personId === personas.child)) {
    const target = propose(personas.child, types.general, year, fromAmount(600));
    targets.push(accept(target, TARGET_STATUS.AwaitsParentApproval));
  }
  const giverId = givers[0]?.personId ?? 0;
  book(giverId, { kind: 'opening', date: year.from, amount: fromAmount(500) });
  book(giverId, { kind: 'refund', date: addDays(today, -8), amount: fromAmount(200), description: 'Paid twice' });
  book(giverId, {
    kind: 'work',
    date: addDays(today, -5),
    amount: fromAmount(450),
    hours: 3,
    description: 'Gardening',
  });
  book(giverId, { date: addDays(today, -2), amount: fromAmount(150), description: 'Cash in the collection' }, 1);

  await insertAll(ctx.db, 'memberTargets', targets);
  await insertAll(ctx.db, 'contributions', entries);
  await proposeReplacement(ctx, teamId, year, Object.values(personas));
}

async function seedImports({ today }: DemoWorld, { ctx, id: teamId, people }: DemoTeam): Promise<void> {
  const givers = people.filter(({ guardianIds }) => guardianIds.length === 0).slice(1, 4);
  const { from: startDate, to: endDate } = calendarYear(Number(today.slice(0, 4)));
  const file = (fileName: string, cells: object): Parameters<typeof importDemoFile>[2] => ({
    teamId,
    fileName,
    rows: givers.map(({ externalId }) => ({ externalId, ...cells })),
  });
  const gift = { date: addDays(today, -20), amount: 175, description: 'Mission evening' };
  await importDemoFile(ctx, contributionsImporter, file('mission-evening.csv', gift));
  const target = { targetType: 'Building fund', startDate, endDate, amount: 1800 };
  await importDemoFile(ctx, targetsImporter, file('building-fund.csv', target));
}

export async function seedChurchLedger(world: DemoWorld): Promise<void> {
  for (const team of world.teams) await seedTeam(world, team);
  if (world.teams[0]) await seedImports(world, world.teams[0]);
}

/** One giver is asked for a little more. It is none of those whom the demo signs in as, who have proposals enough. */
async function proposeReplacement(ctx: Context, teamId: number, year: Period, exceptIds: number[]): Promise<void> {
  const { id, personId, targetTypeId, startDate, endDate, proposedAmount } = await ctx.db
    .selectFrom('memberTargets')
    .selectAll()
    .where((where) => where.and({ teamId, startDate: year.from, status: TARGET_STATUS.Confirmed }))
    .where('personId', 'not in', exceptIds)
    .orderBy('id', 'desc')
    .executeTakeFirstOrThrow();
  const terms = { teamId, personId, targetTypeId, startDate, endDate, status: TARGET_STATUS.Pending };
  const raised = sum([proposedAmount, fromAmount(1200)]);
  await insertAll(ctx.db, 'memberTargets', [{ ...terms, proposedAmount: raised, replacesId: id }]);
}
