import type { Checked } from '@ajour/shared-domain/api';
import type * as calls from '@ajour/shared-domain/organizations';
import { nameKey } from '@ajour/shared-domain/text';
import { type Context, records } from '#platform/calls';
import { COUNT, type Db, type Row } from '#platform/database';
import { conflict } from '#platform/refusals';
import { removeSetup, removeUnused, usageOf } from './usage';

type Team = Row<'teams'>;

export const organizations = records('organizations', {
  visibleTo: 'association.manage',
  audited: ['name', 'isArchived'],
});

export const teams = records('teams', {
  visibleTo: 'team.manage',
  audited: ['organizationId', 'name', 'timeZone', 'currency', 'supportEmail', 'isArchived'],
});

export function teamsOfChurch(db: Db, organizationId: number): Promise<Team[]> {
  return db.selectFrom('teams').selectAll().where('organizationId', '=', organizationId).orderBy('id').execute();
}

export async function allTeams({ db }: Context): Promise<(Team & { people: number; clubs: number })[]> {
  const rows = await db
    .selectFrom('teams')
    .selectAll()
    .select(({ selectFrom }) => [
      selectFrom('people')
        .select(COUNT)
        .whereRef('people.teamId', '=', 'teams.id')
        .where('people.isArchived', '=', 0)
        .as('people'),
      selectFrom('clubs').select(COUNT).whereRef('clubs.teamId', '=', 'teams.id').as('clubs'),
    ])
    .orderBy('id')
    .execute();
  return rows.map((row) => ({ ...row, people: row.people ?? 0, clubs: row.clubs ?? 0 }));
}

export async function assertTeamNameFree(
  db: Db,
  team: Pick<Team, 'organizationId' | 'name'> & { id?: number },
): Promise<void> {
  const others = (await teamsOfChurch(db, team.organizationId)).filter(({ id }) => id !== team.id);
  if (others.some(({ name }) => nameKey(name) === nameKey(team.name)))
    throw conflict({ code: 'teamNameExists', field: 'name' });
}

export async function addTeam(ctx: Context, input: Checked<typeof calls.createTeam>): Promise<Team> {
  const church = await organizations.get(ctx, input.organizationId, 'organizationId');
  if (church.isArchived) throw conflict({ code: 'churchArchived' });
  await assertTeamNameFree(ctx.db, input);
  return teams.insert(ctx, input);
}

export async function changeTeam(ctx: Context, input: Checked<typeof calls.updateTeam>): Promise<Team> {
  const team = await teams.get(ctx, input.id);
  await assertTeamNameFree(ctx.db, { ...team, name: input.name ?? team.name });
  return teams.update(ctx, team, input, archivingAction(team, input));
}

export async function deleteTeam(ctx: Context, { id }: { id: number }): Promise<void> {
  const team = await teams.get(ctx, id);
  if ((await teamsOfChurch(ctx.db, team.organizationId)).length === 1) throw conflict({ code: 'lastTeam' });
  await removeUnused('teamInUse', await usageOf(ctx, 'team', [id]), () => removeTeam(ctx, team));
}

export async function removeTeam(ctx: Context, team: Team): Promise<void> {
  await removeSetup(ctx, 'team', team.id);
  await teams.remove(ctx, team);
}

/** What the audit log calls an update. */
export function archivingAction(before: { isArchived: number }, { isArchived }: { isArchived?: number }): string {
  if (isArchived === undefined || isArchived === before.isArchived) return 'update';
  return isArchived ? 'archive' : 'restore';
}
