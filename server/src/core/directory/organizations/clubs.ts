import type { Checked } from '@ajour/shared-domain/api';
import type { updateClub } from '@ajour/shared-domain/organizations';
import { nameKey } from '@ajour/shared-domain/text';
import { type Context, records } from '#platform/calls';
import { COUNT, type Row } from '#platform/database';
import { conflict } from '#platform/refusals';
import { archivingAction } from './teams';
import { removeSetup, removeUnused, usageOf } from './usage';

type Club = Row<'clubs'>;

export const clubs = records('clubs', { visibleTo: 'people.manage', audited: ['name', 'isArchived'] });

export async function clubsOf(ctx: Context, { teamId }: { teamId: number }): Promise<Club[]> {
  await ctx.team(teamId);
  return ctx.db.selectFrom('clubs').selectAll().where('teamId', '=', teamId).orderBy('id').execute();
}

export async function clubOverview(ctx: Context): Promise<(Club & { members: number })[]> {
  const rows = await ctx.db
    .selectFrom('clubs')
    .selectAll()
    .select(({ selectFrom }) =>
      selectFrom('people')
        .select(COUNT)
        .whereRef('clubId', '=', 'clubs.id')
        .where('people.isArchived', '=', 0)
        .as('members'),
    )
    .where('teamId', '=', (await ctx.currentTeam()).id)
    .orderBy('id')
    .execute();
  return rows.map((row) => ({ ...row, members: row.members ?? 0 }));
}

/** An archived club keeps its members and its books, and takes nobody new. */
export function assertClubNotArchived({ isArchived, name }: Pick<Club, 'isArchived' | 'name'>, field: string): void {
  if (isArchived) throw conflict({ code: 'clubArchived', field, params: { name } });
}

async function named(
  ctx: Context,
  teamId: number,
  name: string,
  ownId?: number,
): Promise<Pick<Club, 'name' | 'nameKey'>> {
  const others = (await clubsOf(ctx, { teamId })).filter(({ id }) => id !== ownId);
  if (others.some((club) => club.nameKey === nameKey(name))) throw conflict({ code: 'clubNameExists', field: 'name' });
  return { name, nameKey: nameKey(name) };
}

export async function addClub(ctx: Context, teamId: number, name: string): Promise<Club> {
  return clubs.insert(ctx, { teamId, ...(await named(ctx, teamId, name)) });
}

export async function changeClub(ctx: Context, input: Checked<typeof updateClub>): Promise<Club> {
  const club = await clubs.get(ctx, input.id);
  const names = await named(ctx, club.teamId, input.name ?? club.name, club.id);
  return clubs.update(ctx, club, { ...input, ...names }, archivingAction(club, input));
}

export async function deleteClub(ctx: Context, { id }: { id: number }): Promise<void> {
  const club = await clubs.get(ctx, id);
  await removeUnused('clubInUse', await usageOf(ctx, 'club', [id]), async () => {
    await removeSetup(ctx, 'club', id);
    await clubs.remove(ctx, club);
  });
}
