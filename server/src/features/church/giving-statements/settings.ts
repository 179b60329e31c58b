import type { Checked } from '@ajour/shared-domain/api';
import type { StatementSettings, updateStatementSettings } from '@ajour/shared-domain/church';
import { type Context, records } from '#platform/calls';
import type { Db, Row } from '#platform/database';

const settings = records('statementSettings', { visibleTo: 'church.manage', audited: ['footer'] });

export function settingsOf(db: Db, teamId: number): Promise<Row<'statementSettings'> | undefined> {
  return db.selectFrom('statementSettings').selectAll().where('teamId', '=', teamId).executeTakeFirst();
}

export async function readSettings(ctx: Context): Promise<StatementSettings> {
  return (await settingsOf(ctx.db, (await ctx.currentTeam()).id)) ?? { footer: '' };
}

export async function saveSettings(
  ctx: Context,
  input: Checked<typeof updateStatementSettings>,
): Promise<StatementSettings> {
  const { id: teamId } = await ctx.currentTeam();
  const before = await settingsOf(ctx.db, teamId);
  return before ? settings.update(ctx, before, input) : settings.insert(ctx, { teamId, footer: input.footer });
}
