import { addDays, addMonths, type IsoDate } from '@ajour/shared-domain/dates';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { fromAmount, type Money } from '@ajour/shared-domain/money';
import type { Person } from '@ajour/shared-domain/people';
import { acceptanceByAdministrator, entryValues } from '#core/ledger';
import {
  addTransaction,
  createTargetType,
  proposals,
  proposalsImporter,
  type Season,
  transactions,
  transactionsImporter,
  updateTargetType,
} from '#features/clubs';
import type { Context } from '#platform/calls';
import { importDemoFile } from '../import-file';
import { withRhythm } from '../rhythm';
import type { DemoWorld } from '../world';

const DESCRIPTIONS = [
  'Monthly gift',
  'Monthly gift',
  'Monthly gift',
  'Vipps',
  'Waffle sale',
  'Flea market',
  'Car wash',
  'Raffle',
  null,
];

/** How much of a month's share someone tends to pay: most keep up, and some fall behind or run ahead. */
const PACES = [1.05, 1.1, 1, 1.2, 1.02, 1.15, 1.7, 1, 0.75, 0.5, 0.25];

export async function seedClubLedger(world: DemoWorld): Promise<void> {
  for (const { ctx, id: teamId, people, clubs } of world.teams) {
    const main = await createTargetType(ctx, { name: 'Season target' });
    const camp = await createTargetType(ctx, {
      name: 'Summer camp',
      declaration: 'I choose to save toward the summer camp. What I pay is a gift to the club, whether or not I go.',
    });
    await updateTargetType(ctx, { ...(await createTargetType(ctx, { name: 'Anniversary fund' })), isArchived: 1 });
    const members = people.filter(({ clubId }) => clubId !== null);

    for (const season of [world.seasons.finished, world.seasons.running]) {
      for (const [index, member] of members.entries()) {
        const place = { teamId, clubId: member.clubId ?? 0, clubSeasonId: season.id, personId: member.personId };
        const isChild = member.guardianIds.length > 0;
        const target = (isChild ? world.random.between(2, 4) : world.random.between(5, 14)) * 1000;
        const state = season === world.seasons.running ? openState(world, member, index) : 'accepted';
        if (state === 'none') continue;

        const proposal = await proposals.insert(ctx, {
          ...place,
          clubTargetTypeId: main.id,
          proposedAmount: fromAmount(target),
          status: TARGET_STATUS.Pending,
        });
        const accepted = {
          ...acceptanceByAdministrator(ctx, proposal, { note: 'Signed form' }),
          acceptedAt: `${addDays(season.startDateLocal, index % 14)}T12:00:00.000Z`,
        };
        if (state === 'awaitsParent')
          await proposals.update(ctx, proposal, {
            status: TARGET_STATUS.AwaitsParentApproval,
            acceptedAmount: proposal.proposedAmount,
          });
        if (state === 'accepted') await proposals.update(ctx, proposal, accepted, 'accept');
        if (state === 'accepted' && index % 17 !== 16) await pay(ctx, world, member, season, target);
        if (index % 19 === 5)
          await proposals.insert(ctx, {
            ...place,
            ...accepted,
            clubTargetTypeId: camp.id,
            proposedAmount: proposal.proposedAmount,
            status: TARGET_STATUS.Archived,
          });
      }
    }

    const entry = {
      clubId: clubs[0]?.id ?? 0,
      userId: members[2]?.personId ?? 0,
      transactionDate: addDays(world.today, -9),
    };
    await addTransaction(ctx, { ...entry, kind: 'refund', amount: fromAmount(200), description: 'Paid twice' });
    await addTransaction(ctx, {
      ...entry,
      kind: 'work',
      amount: fromAmount(600),
      hours: 4,
      description: 'Painting the club house',
    });
    await addTransaction(ctx, {
      ...entry,
      kind: 'opening',
      amount: fromAmount(750),
      transactionDate: world.seasons.running.startDateLocal,
    });
  }
  await seedImports(world);
}

async function seedImports({ teams: [team], seasons, today }: DemoWorld): Promise<void> {
  const clubId = team?.clubs[0]?.id;
  if (!team || !clubId) return;
  const members = team.people.filter((person) => person.clubId === clubId);
  const payments = (description: string, daysAgo: number, payers: Person[]): Promise<void> =>
    importDemoFile(team.ctx, transactionsImporter, {
      clubId,
      fileName: `${description}.csv`,
      rows: payers.map(({ externalId }, index) => ({
        externalId,
        date: addDays(today, -daysAgo),
        amount: 115 + 20 * index,
        description,
      })),
    });
  await payments('Lottery', 40, members.slice(0, 6));
  await payments('Coffee stall', 12, members.slice(4, 9));
  await importDemoFile(team.ctx, proposalsImporter, {
    clubId,
    clubSeasonId: seasons.running.id,
    fileName: 'Summer camp.csv',
    rows: members.slice(6, 9).map(({ externalId }) => ({ externalId, targetType: 'Summer camp', amount: 1500 })),
  });
}

/** Leaves some of the running season's proposals in each state. */
function openState(
  { personas }: DemoWorld,
  member: Person,
  index: number,
): 'accepted' | 'pending' | 'awaitsParent' | 'none' {
  if (member.personId === personas.child) return 'awaitsParent';
  if (index % 23 === 22) return 'none';
  return index % 11 === 10 ? 'pending' : 'accepted';
}

async function pay(
  ctx: Context,
  { random, today, teams }: DemoWorld,
  member: Person,
  season: Season,
  target: number,
): Promise<void> {
  const team = await ctx.currentTeam();
  // The last church lags, so that the association's overview has one to find.
  const pace = random.pick(PACES) * (team.id === teams.at(-1)?.id ? 0.75 : 1);
  const amount = fromAmount(Math.ceil((target * pace) / 10 / 50) * 50);
  const payments: { date: IsoDate; amount: Money; description: string | null }[] = [];
  for (let month = 0; month < 10; month += 1) {
    const date = addDays(addMonths(season.startDateLocal, month), random.between(0, 26));
    if (date > today) break;
    payments.push({ date, amount, description: random.pick(DESCRIPTIONS) });
  }
  for (const payment of withRhythm(payments, member.personId, today)) {
    await transactions.insert(ctx, {
      ...entryValues(team, 'transactionDate', payment),
      teamId: team.id,
      clubId: member.clubId ?? 0,
      personId: member.personId,
    });
  }
}
