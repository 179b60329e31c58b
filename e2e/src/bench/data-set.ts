import { createServices, seededRandom } from '@ajour/server/app';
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

export const CLUBS = { usual: 20, large: 200 } as const;
export type Size = keyof typeof CLUBS;

export const ADMINISTRATOR = { email: 'admin@example.org', password: 'a long benchmark password' };
const CLUBS_PER_TEAM = 4;
const TIME_ZONE = 'Europe/Oslo';

export interface User extends Member {
  token: string;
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
 * Fills an empty store from a fixed seed: teams of 4 clubs, 250 people in each club, and 10 payments for each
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
      const filled = await fill(ctx, CLUBS[size]);
      await passOverEntries(ctx);
      return filled;
    });
  } finally {
    await store.close();
  }
}

async function fill(ctx: Context, clubCount: number): Promise<DataSet> {
  const random = seededRandom(1_000_003);
  const today = dateIn(TIME_ZONE, ctx.now);
  const start = addMonths(firstDayOfMonth(today), -10);
  const [finished, running] = [await addSeason(ctx, addMonths(start, -12)), await addSeason(ctx, start)];
  const clubs = await addClubs(ctx, clubCount);
  const members = await addMembers(ctx.db, random, clubs, today);
  for (const season of [finished, running]) {
    await addTargets(ctx.db, members, season.id);
    await addPayments(ctx.db, random, members, season.from);
  }
  await addCarryOvers(ctx.db, members, finished.id, running.id);
  await addGifts(
    ctx.db,
    random,
    members.filter(({ teamId }) => teamId === clubs[0]?.teamId),
    running.from,
  );

  const admin = await ensureGlobalAdmin(ctx, {
    email: ADMINISTRATOR.email,
    firstName: 'Alma',
    lastName: 'Admin',
    passwordHash: await hashPassword(ADMINISTRATOR.password),
  });
  const administrators: User[] = [];
  for (const { organizationId, id } of clubs.filter((_, index) => index % CLUBS_PER_TEAM === 0)) {
    const member = members.findLast(({ clubId }) => clubId === id) as Member;
    await grant(ctx, { organizationId, roleId: ROLE.Administrator, userId: member.personId });
    administrators.push({ ...member, token: await tokenOf(ctx, member.personId) });
  }
  const users: User[] = [];
  for (const member of members.filter((_, index) => index % (members.length / 100) === 0))
    users.push({ ...member, token: await tokenOf(ctx, member.personId) });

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

async function addClubs(system: Context, count: number): Promise<Club[]> {
  const clubs: Club[] = [];
  while (clubs.length < count) {
    const church = { churchName: `Church ${1 + clubs.length / CLUBS_PER_TEAM}`, timeZone: TIME_ZONE, currency: 'NOK' };
    const { teamId, organizationId } = await createChurch(system, church);
    const ctx = Context.system(system.services, system.db, teamId);
    const { id: targetTypeId } = await createTargetType(ctx, { name: 'Season target' });
    for (let index = 0; index < CLUBS_PER_TEAM; index += 1) {
      const { id } = await addClub(ctx, teamId, `Club ${clubs.length + 1}`);
      clubs.push({ id, teamId, organizationId, targetTypeId });
    }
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
