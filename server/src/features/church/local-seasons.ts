import type { Checked } from '@ajour/shared-domain/api';
import {
  type createLocalSeason,
  type LocalSeason,
  localSeasonProblems,
  type updateLocalSeason,
} from '@ajour/shared-domain/church';
import { type Context, records } from '#platform/calls';
import type { Row } from '#platform/database';
import { conflict, refuseAny } from '#platform/refusals';
import { dateColumns, dateRange } from './date-columns';

const seasons = records('localSeasons', { visibleTo: 'church.manage', audited: ['name', 'startDate', 'endDate'] });

const describe = (row: Row<'localSeasons'>): LocalSeason => ({ ...row, ...dateRange(row) });

export async function listSeasons(ctx: Context, { teamId }: { teamId: number }): Promise<LocalSeason[]> {
  await ctx.team(teamId, 'teamId');
  const rows = await ctx.db
    .selectFrom('localSeasons')
    .selectAll()
    .where('teamId', '=', teamId)
    .orderBy('startDate', 'desc')
    .execute();
  return rows.map(describe);
}

export async function createSeason(ctx: Context, input: Checked<typeof createLocalSeason>): Promise<LocalSeason> {
  refuseAny(localSeasonProblems(input, await listSeasons(ctx, input)), conflict);
  return describe(await seasons.insert(ctx, { teamId: input.teamId, name: input.name, ...dateColumns(input) }));
}

export async function updateSeason(ctx: Context, input: Checked<typeof updateLocalSeason>): Promise<LocalSeason> {
  const before = await seasons.get(ctx, input.id);
  refuseAny(localSeasonProblems(input, await listSeasons(ctx, before)), conflict);
  const { name, version } = input;
  return describe(await seasons.update(ctx, before, { name, version, ...dateColumns(input) }));
}

export async function deleteSeason(ctx: Context, { id }: { id: number }): Promise<void> {
  await seasons.remove(ctx, await seasons.get(ctx, id));
}
