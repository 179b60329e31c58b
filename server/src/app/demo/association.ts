import { ROLE } from '@ajour/shared-domain/access';
import type { OwnMilestone } from '@ajour/shared-domain/clubs';
import { addDays, addMonths, dateIn, firstDayOfMonth, type IsoDate } from '@ajour/shared-domain/dates';
import {
  actorOf,
  addClub,
  changeSettings,
  createChurch,
  createLogin,
  type DemoRole,
  demoLoginName,
  ensureGlobalAdmin,
  findLoginOf,
  grant,
  type Login,
} from '#core/directory';
import { createSeason, type Season, seasons } from '#features/clubs';
import { Context } from '#platform/calls';
import { invent, NAMES } from './invented-people';
import { seededRandom } from './random';
import type { DemoTeam, DemoWorld } from './world';

const NORWAY = { timeZone: 'Europe/Oslo', currency: 'NOK', names: NAMES.norwegian };
const POLAND = { timeZone: 'Europe/Warsaw', currency: 'PLN', names: NAMES.polish };

/** Each club with its number of households. */
const CHURCHES = [
  {
    ...NORWAY,
    churchName: 'Solvik menighet',
    supportEmail: 'kontor@solvik.example',
    clubs: { 'Solvik Ungdom': 24, 'Solvik Idrett': 12 },
  },
  {
    ...NORWAY,
    churchName: 'Granli menighet',
    supportEmail: 'post@granli.example',
    clubs: { 'Granli Ungdom': 14, 'Granli Musikk': 8 },
  },
  { ...POLAND, churchName: 'Zbór Lipowo', supportEmail: null, clubs: { 'Młodzi Lipowo': 10 } },
];

function season(ctx: Context, start: IsoDate, milestones?: OwnMilestone[]): Promise<Season> {
  const end = addDays(addMonths(start, 12), -1);
  const name = end.startsWith(start.slice(0, 4)) ? end.slice(0, 4) : `${start.slice(0, 4)}/${end.slice(2, 4)}`;
  return createSeason(ctx, {
    name,
    startDateLocal: start,
    endDateLocal: end,
    endTargetDateTimeLocal: addDays(addMonths(start, 10), -1),
    milestones,
  });
}

/** A finished season with milestones of its own, a running one with monthly ones, and an archived one before both. */
async function seedSeasons(ctx: Context, start: IsoDate): Promise<DemoWorld['seasons']> {
  const yearBefore = addMonths(start, -12);
  const after = (months: number, percentage: number): OwnMilestone => ({
    date: addDays(addMonths(yearBefore, months), -1),
    percentage,
  });
  const finished = await season(ctx, yearBefore, [after(3, 25), after(6, 60), after(10, 100)]);
  const running = await season(ctx, start);
  await seasons.update(ctx, await season(ctx, addMonths(start, -24)), { isArchived: 1 }, 'archive');
  return { finished, running };
}

/** The churches, clubs, people, seasons and logins. Today is always in the seventh month of the running season. */
export async function foundAssociation(system: Context): Promise<DemoWorld> {
  const { services, db } = system;
  const random = seededRandom(20_250_515);
  const today = dateIn(NORWAY.timeZone, system.now);
  const founder = await ensureGlobalAdmin(system, {
    email: demoLoginName('globalAdmin'),
    firstName: 'Gudrun',
    lastName: 'Almås',
  });
  const actor = await actorOf(db, (await findLoginOf(db, founder.id)) as Login);

  const teams: (DemoTeam & { organizationId: number })[] = [];
  for (const { clubs: sizes, names, supportEmail, ...church } of CHURCHES) {
    const { teamId, organizationId } = await createChurch(system, church);
    const ctx = new Context(services, { ...system.caller, actor, selectedTeamId: teamId }, db);
    await changeSettings(ctx, { supportEmail });
    const clubs = [];
    for (const [name, size] of Object.entries(sizes)) clubs.push({ ...(await addClub(ctx, teamId, name)), size });
    teams.push({ id: teamId, organizationId, ctx, clubs, people: await invent(ctx, { random, today, names, clubs }) });
  }

  const [{ ctx, people, organizationId }] = teams as [(typeof teams)[number]];
  const child = people.find(({ guardianIds }) => guardianIds.length > 0);
  const adults = people.filter(({ clubId, guardianIds }) => clubId !== null && guardianIds.length === 0).values();
  const persona = async (
    role: DemoRole,
    roleId?: 2 | 3 | 4 | 6 | 7,
    personId: number = adults.next().value?.personId ?? 0,
  ): Promise<number> => {
    await createLogin(ctx, { name: demoLoginName(role), personId });
    if (roleId) await grant(ctx, { organizationId, roleId, userId: personId });
    return personId;
  };
  await createLogin(ctx, { name: demoLoginName('noRole') });

  const start = addMonths(firstDayOfMonth(today), -6);
  return {
    today,
    random,
    teams,
    seasons: await seedSeasons(ctx, start),
    personas: {
      globalAdmin: founder.id,
      member: await persona('member'),
      administrator: await persona('administrator', ROLE.Administrator),
      clubAdmin: await persona('clubAdmin', ROLE.ClubAdministrator),
      churchAdmin: await persona('churchAdmin', ROLE.ChurchAdministrator),
      teamAdmin: await persona('teamAdmin', ROLE.TeamAdministrator),
      parent: await persona('parent', undefined, child?.guardianIds[0]),
      auditor: await persona('auditor', ROLE.Auditor),
      child: child?.personId ?? 0,
    },
  };
}
