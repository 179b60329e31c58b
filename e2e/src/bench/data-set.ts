import { createServices, seededRandom } from '@ajour/server/app';
import { createAccount } from '@ajour/server/core/banking';
import {
  addClub,
  createChurch,
  createLogin,
  ensureGlobalAdmin,
  findLoginOf,
  grant,
  issueApiToken,
} from '@ajour/server/core/directory';
import { createSeason, createTargetType } from '@ajour/server/features/clubs';
import { saveCriteria, saveLeague, saveLeagueTeam } from '@ajour/server/features/leagues';
import { passOverEntries } from '@ajour/server/features/reminders';
import { Context } from '@ajour/server/platform/calls';
import { createClock } from '@ajour/server/platform/clock';
import { openStore, type StoreLocation } from '@ajour/server/platform/database';
import { hashPassword } from '@ajour/server/platform/secrets';
import { ROLE } from '@ajour/shared-domain/access';
import { addDays, addMonths, dateIn, firstDayOfMonth, type IsoDate, type Period } from '@ajour/shared-domain/dates';
import { ROOT } from '../processes';
import { addCarryOvers, addGifts, addMembers, addPayments, addTargets, type Club, type Member } from './bulk-rows';
import { addYearsOfGiving } from './church-rows';

/** The number of clubs in each team. */
const TEAMS = { usual: new Array<number>(5).fill(4), large: new Array<number>(50).fill(4), church: [20, 4] };
export type Size = keyof typeof TEAMS;

export const ADMINISTRATOR = { email: 'admin@example.org', password: 'a long benchmark password' };
const TIME_ZONE = 'Europe/Oslo';

export interface User extends Member {
  token: string;
  /** The bank account of their team. */
  accountId: number;
}

/** What the measurements need to know of a filled store. */
export interface DataSet {
  today: IsoDate;
  season: Period & { id: number };
  leagueId: number;
  globalToken: string;
  /** One for each team, with role 2. */
  administrators: User[];
  members: User[];
}

/**
 * Fills an empty store from a fixed seed: 250 people in each club, and 10 payments for each
 * person in each of two seasons. Today is in the eleventh month of the second.
 */
export async function buildDataSet(location: StoreLocation, size: Size): Promise<DataSet> {
  const store = await openStore(location);
  const settings = {
    publicUrl: '',
    allowedOrigins: [],
    allowOverrides: false,
    rateLimit: 0,
    trustProxy: false,
    features: [],
  };
  try {
    const services = await createServices({ store, settings, clock: createClock(), root: ROOT });
    return await Context.system(services).write(async (ctx) => {
      const filled = await fill(ctx, size);
      await passOverEntries(ctx);
      return filled;
    });
  } finally {
    await store.close();
  }
}

async function fill(ctx: Context, size: Size): Promise<DataSet> {
  const random = seededRandom(1_000_003);
  const today = dateIn(TIME_ZONE, ctx.now);
  const start = addMonths(firstDayOfMonth(today), -10);
  const [finished, running] = [await addSeason(ctx, addMonths(start, -12)), await addSeason(ctx, start)];
  const clubs = await addClubs(ctx, TEAMS[size]);
  const firstClubs = clubs.filter(({ teamId }, index) => teamId !== clubs[index - 1]?.teamId);
  const members = await addMembers(ctx.db, random, clubs, today);
  for (const season of [finished, running]) {
    await addTargets(ctx.db, members, season.id);
    await addPayments(ctx.db, random, members, season.from, season === running && size !== 'church' ? firstClubs : []);
  }
  await addCarryOvers(ctx.db, members, finished.id, running.id);
  const [first] = clubs as [Club];
  const givers = members.filter(({ teamId }) => teamId === first.teamId);
  if (size === 'church') await addYearsOfGiving(ctx, random, first, givers, today);
  else await addGifts(ctx.db, random, givers, running.from);

  const admin = await ensureGlobalAdmin(ctx, {
    email: ADMINISTRATOR.email,
    firstName: 'Alma',
    lastName: 'Admin',
    passwordHash: await hashPassword(ADMINISTRATOR.password),
  });
  const userOf = async (member: Member): Promise<User> => ({
    ...member,
    token: await tokenOf(ctx, member.personId),
    accountId: (clubs.find(({ id }) => id === member.clubId) as Club).accountId,
  });
  const administrators: User[] = [];
  for (const { organizationId, id } of firstClubs) {
    const member = members.findLast(({ clubId }) => clubId === id) as Member;
    await grant(ctx, { organizationId, roleId: ROLE.Administrator, userId: member.personId });
    administrators.push(await userOf(member));
  }
  const users: User[] = [];
  for (const member of members.filter((_, index) => index % (members.length / 100) === 0))
    users.push(await userOf(member));

  return {
    today,
    season: running,
    leagueId: await addLeague(ctx, clubs),
    globalToken: await tokenOf(ctx, admin.id),
    administrators,
    members: users,
  };
}

async function addSeason(ctx: Context, from: IsoDate): Promise<DataSet['season']> {
  const to = addDays(addMonths(from, 12), -1);
  const dates = { startDateLocal: from, endDateLocal: to, endTargetDateTimeLocal: to };
  return { id: (await createSeason(ctx, { name: `From ${from}`, ...dates })).id, from, to };
}

async function addClubs(system: Context, teams: readonly number[]): Promise<Club[]> {
  const clubs: Club[] = [];
  for (const [index, count] of teams.entries()) {
    const church = { churchName: `Church ${index + 1}`, timeZone: TIME_ZONE, currency: 'NOK' };
    const { teamId, organizationId } = await createChurch(system, church);
    const ctx = Context.system(system.services, system.db, teamId);
    const { id: targetTypeId } = await createTargetType(ctx, { name: 'Season target' });
    const clubIds: number[] = [];
    while (clubIds.length < count)
      clubIds.push((await addClub(ctx, teamId, `Club ${clubs.length + clubIds.length + 1}`)).id);
    const { id: accountId } = await createAccount(ctx, {
      name: 'Main account',
      kind: 'bank',
      servesChurch: 1,
      clubIds,
    });
    clubs.push(...clubIds.map((id) => ({ id, teamId, organizationId, targetTypeId, accountId })));
  }
  return clubs;
}

async function addLeague(ctx: Context, clubs: readonly Club[]): Promise<number> {
  const league = await saveLeague(ctx, { name: 'National league', calculationMode: 0, isAssociationWide: true });
  for (const { id: clubId } of clubs) {
    const { id: leagueTeamId } = await saveLeagueTeam(ctx, { name: `Club ${clubId}`, leagueId: league.id });
    await saveCriteria(ctx, { leagueTeamCriteriaToAdd: [{ leagueTeamId, clubId }], leagueTeamCriteriaIdsToDelete: [] });
  }
  return league.id;
}

async function tokenOf(ctx: Context, personId: number): Promise<string> {
  const login = (await findLoginOf(ctx.db, personId)) ?? (await createLogin(ctx, { name: `p${personId}`, personId }));
  return issueApiToken(ctx, { loginId: login.id });
}
