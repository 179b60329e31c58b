import { nameKey } from '@ajour/shared-domain/text';
import type { Context } from '../calls/context';
import { records } from '../calls/records';
import { conflict } from '../calls/refusal';
import type { Row } from '../database/tables';

export const clubs = records('clubs', { visibleTo: 'people.manage', audited: ['name', 'isArchived'] });

export async function clubsOf(ctx: Context, { teamId }: { teamId: number }): Promise<Row<'clubs'>[]> {
  await ctx.team(teamId);
  return ctx.db.selectFrom('clubs').selectAll().where('teamId', '=', teamId).orderBy('id').execute();
}

export async function addClub(ctx: Context, teamId: number, name: string): Promise<Row<'clubs'>> {
  const existing = await clubsOf(ctx, { teamId });
  if (existing.some((club) => club.nameKey === nameKey(name)))
    throw conflict({ code: 'clubNameExists', field: 'name' });
  return clubs.insert(ctx, { teamId, name, nameKey: nameKey(name) });
}
