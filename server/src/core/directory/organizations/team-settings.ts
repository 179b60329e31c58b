import type { Checked } from '@ajour/shared-domain/api';
import type { teamSettings, updateTeamSettings } from '@ajour/shared-domain/organizations';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import type { Row } from '#platform/database';
import { conflict } from '#platform/refusals';
import { assertTeamNameFree, teams } from './teams';
import { holdsMoney } from './usage';

type Settings = z.output<typeof teamSettings>;

export async function settingsOf(ctx: Context, team: Row<'teams'>): Promise<Settings> {
  return {
    ...team,
    isCurrencyLocked: await holdsMoney(ctx, team.id),
    externalUrl: ctx.services.settings.teamSettingsUrl ?? null,
  };
}

export async function changeSettings(ctx: Context, input: Checked<typeof updateTeamSettings>): Promise<Settings> {
  const team = await ctx.currentTeam();
  const { name = team.name, currency = team.currency, supportEmail } = input;
  await assertTeamNameFree(ctx.db, { ...team, name });
  if (currency !== team.currency && (await holdsMoney(ctx, team.id)))
    throw conflict({ code: 'currencyLocked', field: 'currency', params: { currency: team.currency } });
  const changes = { ...input, supportEmail: supportEmail === '' ? null : supportEmail };
  return settingsOf(ctx, await teams.update(ctx, team, changes));
}
