import { SCOPE } from '@ajour/shared-domain/activities';
import { addDays } from '@ajour/shared-domain/dates';
import { fromAmount } from '@ajour/shared-domain/money';
import { activities, approve, DEFAULT_SETUP, registrations, type SetupInput, setupValues } from '#features/activities';
import type { DemoTeam, DemoWorld } from '../world';

interface Plan extends SetupInput {
  /** Days from today. */
  day: number;
  from: string;
  to: string;
  /** In the order that they signed up. */
  people?: number[];
  /** The minutes of the first of them, and how many of those are approved. */
  worked?: { minutes: number[]; approved: number };
}

const COMMENTS = [null, 'I can bring a trailer.', null, null, 'I have to leave an hour early.'];

async function hold(world: DemoWorld, { ctx }: DemoTeam, plan: Plan): Promise<void> {
  const { day, from, to, people = [], worked } = plan;
  const team = await ctx.currentTeam();
  const date = addDays(world.today, day);
  const announced = addDays(world.today, Math.min(day, 0) - 10);
  const times = { startDateTimeLocal: `${date}T${from}:00`, endDateTimeLocal: `${date}T${to}:00` };
  const activity = await activities.insert(ctx, {
    ...setupValues(team.timeZone, DEFAULT_SETUP, { ...plan, ...times }),
    teamId: team.id,
    createdById: ctx.actor.personId,
    createdAt: `${announced}T08:00:00.000Z`,
  });

  const approved: { registrationId: number }[] = [];
  for (const [index, personId] of people.entries()) {
    const minutes = worked?.minutes[index] ?? 0;
    const { id } = await registrations.insert(ctx, {
      teamId: team.id,
      activityId: activity.id,
      personId,
      state: index < (activity.capacity ?? people.length) ? 'registered' : 'reserve',
      comment: COMMENTS[index] ?? null,
      registeredAt: `${addDays(announced, index)}T17:30:00.000Z`,
      minutes,
      hoursState: minutes > 0 ? 'unapproved' : 'none',
    });
    if (index < (worked?.approved ?? 0)) approved.push({ registrationId: id });
  }
  if (approved.length > 0) await approve(ctx, { registrations: approved });
}

export async function seedActivities(world: DemoWorld): Promise<void> {
  const [home, neighbour] = world.teams as [DemoTeam, DemoTeam];
  const { member, child, parent, clubAdmin, churchAdmin } = world.personas;
  const clubId = home.clubs[0]?.id;
  const personas = Object.values(world.personas);
  const others = home.people
    .filter((person) => person.clubId === clubId && !personas.includes(person.personId))
    .map(({ personId }) => personId);
  const neighbours = neighbour.people.slice(0, 3).map(({ personId }) => personId);
  const forClub = {
    registrationScope: SCOPE.club,
    clubId,
    responsibleMember: clubAdmin,
    ledger: 'club',
    hourlyRate: fromAmount(125),
  } as const;
  const forChurch = { responsibleMember: churchAdmin, ledger: 'church', hourlyRate: fromAmount(150) } as const;
  const evening = { from: '18:00', to: '21:00' };
  const daytime = { from: '10:00', to: '15:00' };

  const plans: Plan[] = [
    {
      ...forClub,
      ...evening,
      name: 'Stocktaking at the hardware shop',
      location: 'Solvik Jernvare',
      description: 'We count the shelves in pairs. Pizza is served halfway.',
      reference: 'Order 2291',
      day: -3,
      people: [...others.slice(0, 4), member, child, clubAdmin, ...others.slice(4, 5)],
      worked: { minutes: [180, 180, 150, 120, 180, 90, 180], approved: 2 },
    },
    {
      ...forChurch,
      ...daytime,
      name: 'Cleaning the church hall',
      location: 'Solvik church',
      day: -12,
      people: [member, parent, ...others.slice(5, 7)],
      worked: { minutes: [240, 300, 210], approved: 2 },
    },
    {
      ...forClub,
      name: 'Flea market',
      location: 'The school yard',
      description: 'Sorting, selling and clearing up. Come for as long as you can.',
      day: 0,
      from: '06:00',
      to: '23:30',
      registrationDeadlineLocal: `${world.today}T23:30:00`,
      neededNumberOfParticipants: 4,
      people: others.slice(6, 10),
    },
    {
      ...forClub,
      ...daytime,
      name: 'Car wash',
      location: 'The petrol station',
      description: 'Wear boots. Sponges and soap are there.',
      day: 2,
      neededNumberOfParticipants: 3,
      people: [...others.slice(2, 6), member],
    },
    {
      ...forChurch,
      ...evening,
      name: 'Baking for the bazaar',
      location: 'The church kitchen',
      day: 1,
      registrationDeadlineLocal: `${addDays(world.today, -1)}T12:00:00`,
      people: [parent, ...others.slice(10, 13)],
    },
    {
      ...forClub,
      ...daytime,
      name: 'Painting the boathouse',
      location: 'Solvik harbour',
      day: 9,
      responsibleMember: member,
      isApprovalRequired: 0,
      people: [member, ...others.slice(12, 15)],
    },
    {
      ...evening,
      name: 'First aid course',
      day: 12,
      neededNumberOfParticipants: 2,
      hasReserveList: 0,
      people: others.slice(0, 2),
    },
    { ...forClub, ...evening, name: 'Selling raffle tickets', day: 14, isCancelled: 1, people: [child] },
    {
      ...forClub,
      ...daytime,
      name: 'Beach clean-up',
      location: 'Solvik beach',
      day: 23,
      registrationScope: SCOPE.everybody,
      infiniteNumberOfParticipants: true,
      people: [...others.slice(3, 8), ...neighbours],
    },
    { ...forChurch, ...daytime, name: 'Autumn bazaar', day: 40, showInApp: 0 },
    ...others.slice(0, 10).map((personId, index) => ({
      ...forClub,
      ...evening,
      name: 'Kiosk at the football match',
      location: 'Solvik stadium',
      day: -19 - 14 * index,
      neededNumberOfParticipants: 2,
      people: [personId],
      worked: { minutes: [180], approved: 1 },
    })),
  ];
  for (const plan of plans) await hold(world, home, plan);
  await hold(world, neighbour, {
    ...daytime,
    name: 'Building the summer camp',
    location: 'Granli camp site',
    day: 30,
    registrationScope: SCOPE.everybody,
    neededNumberOfParticipants: 40,
    people: neighbours,
  });
}
