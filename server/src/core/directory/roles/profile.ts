import { permissionsOf, type profile, ROLE, roleName, type Team } from '@ajour/shared-domain/access';
import { ageOn, dateIn } from '@ajour/shared-domain/dates';
import { findLocale, LOCALES, type Locale } from '@ajour/shared-domain/languages';
import { isUnderGuardianship } from '@ajour/shared-domain/people';
import type * as z from 'zod';
import { type Context, rolesIn } from '#platform/calls';
import { forbidden, invalid, notFound } from '#platform/refusals';
import { ownLogin } from '../logins/logins';
import { people } from '../people/person-records';

type OwnTeam = Team & { supportEmail: string | null; isArchived: boolean };

async function teamsOf(ctx: Context, ids: readonly number[]): Promise<OwnTeam[]> {
  if (ids.length === 0) return [];
  const rows = await ctx.db
    .selectFrom('teams')
    .innerJoin('organizations', 'organizations.id', 'teams.organizationId')
    .select(['teams.id', 'teams.name', 'organizations.name as church', 'organizationId', 'timeZone', 'currency'])
    .select(['supportEmail', 'teams.isArchived', 'organizations.isArchived as isChurchArchived'])
    .where('teams.id', 'in', ids)
    .orderBy('teams.id')
    .execute();
  return rows.map((row) => ({ ...row, isArchived: row.isArchived === 1 || row.isChurchArchived === 1 }));
}

/** Someone else's teams, as far as the caller manages their roles. */
async function teamIdsOf(ctx: Context, userId: number): Promise<number[]> {
  const managed = (await ctx.callableTeamIds()).filter((id) => ctx.can('roles.manage', id));
  if (managed.length === 0 && !ctx.actor.isGlobalAdmin) throw forbidden();
  const person = await people.get(ctx, userId, 'userId');
  if (person.teamId !== null && !managed.includes(person.teamId)) throw notFound('userId');
  const grants = await ctx.db
    .selectFrom('roleGrants')
    .leftJoin('teams', 'teams.organizationId', 'roleGrants.organizationId')
    .select(['roleId', 'teams.id as teamId'])
    .where('personId', '=', userId)
    .execute();
  return managed.filter(
    (id) => id === person.teamId || grants.some(({ roleId, teamId }) => teamId === id || roleId === ROLE.GlobalAdmin),
  );
}

export async function activeTeamsOf(ctx: Context, { userId }: { userId?: number | undefined }): Promise<Team[]> {
  const ids = await (userId && userId !== ctx.actor.personId ? teamIdsOf(ctx, userId) : ctx.callableTeamIds());
  return (await teamsOf(ctx, ids)).filter(({ isArchived }) => !isArchived);
}

/** An archived team is the current one only when it is asked for, or when there is no other. */
function currentOf(teams: OwnTeam[], { caller, actor }: Context): OwnTeam | null {
  const active = teams.filter(({ isArchived }) => !isArchived);
  const candidates = active.length > 0 ? active : teams;
  const selected = teams.find(({ id }) => id === caller.selectedTeamId);
  return selected ?? candidates.find(({ id }) => id === actor.ownTeamId) ?? candidates[0] ?? null;
}

export async function ownClubs({ db, actor }: Context): Promise<{ id: number; name: string }[]> {
  return db
    .selectFrom('people')
    .innerJoin('clubs', 'clubs.id', 'people.clubId')
    .select(['clubs.id', 'clubs.name'])
    .where('people.id', '=', actor.personId)
    .execute();
}

const NO_PERSON = {
  firstName: null,
  middleName: null,
  lastName: null,
  birthDate: null,
  gender: null,
  email: null,
  cellPhone: null,
  address1: null,
  address2: null,
  postalCode: null,
  city: null,
  country: null,
  spouseId: null,
};

export async function profileOf(ctx: Context): Promise<z.output<typeof profile>> {
  const { db, actor } = ctx;
  const login = await ownLogin(ctx);
  const person = await db.selectFrom('people').selectAll().where('id', '=', actor.personId).executeTakeFirst();
  const children = await db
    .selectFrom('guardians')
    .innerJoin('people', 'people.id', 'guardians.childId')
    .select('people.birthDate')
    .where('guardianId', '=', actor.personId)
    .execute();

  const team = currentOf(await teamsOf(ctx, await ctx.callableTeamIds()), ctx);
  const today = dateIn(team?.timeZone ?? 'UTC', ctx.now);

  return {
    ...(person ?? { ...NO_PERSON, displayName: login.name }),
    userId: actor.personId,
    loginId: login.id,
    loginName: login.name,
    hasPassword: login.passwordHash !== null,
    culture: login.culture,
    teamId: team?.id ?? null,
    teamConfig: team,
    today,
    age: ageOn(today, person?.birthDate ?? null),
    isParent: children.some(({ birthDate }) => isUnderGuardianship(ageOn(today, birthDate))),
    userGroups: await ownClubs(ctx),
    permissions: permissionsOf(rolesIn(actor, team?.id ?? null)),
    modules: actor.modules ?? null,
    roles: [
      ...(actor.isGlobalAdmin ? [{ roleName: 'GlobalAdmin', teamId: null }] : []),
      ...[...actor.roles].flatMap(([teamId, roles]) => roles.map((role) => ({ roleName: roleName(role), teamId }))),
    ],
  };
}

export async function saveCulture(ctx: Context, input: { culture: string }): Promise<Locale> {
  const culture = findLocale(input.culture);
  if (!culture) throw invalid({ code: 'notAChoice', field: 'culture', params: { choices: LOCALES.join(', ') } });
  await ctx.db.updateTable('logins').set({ culture }).where('id', '=', ctx.actor.loginId).execute();
  return culture;
}
