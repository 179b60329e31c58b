import type { Checked } from '@ajour/shared-domain/api';
import type { StatementSettings, updateStatementSettings } from '@ajour/shared-domain/church';
import { audit, type Context, records } from '#platform/calls';
import type { Db, Row } from '#platform/database';
import { inspectImage } from '#platform/pdf';
import { invalid } from '#platform/refusals';

/** Every statement that is mailed carries a copy. */
const LARGEST_LOGO = { kilobytes: 500, pixels: 1000 };

const settings = records('statementSettings', { visibleTo: 'church.manage', audited: ['footer', 'thanks'] });

export function settingsOf(db: Db, teamId: number): Promise<Row<'statementSettings'> | undefined> {
  return db.selectFrom('statementSettings').selectAll().where('teamId', '=', teamId).executeTakeFirst();
}

export async function readSettings(ctx: Context): Promise<StatementSettings> {
  return (await settingsOf(ctx.db, (await ctx.currentTeam()).id)) ?? { footer: '', thanks: '' };
}

export function logoOf(db: Db, teamId: number): Promise<Row<'statementLogos'> | undefined> {
  return db.selectFrom('statementLogos').selectAll().where('teamId', '=', teamId).executeTakeFirst();
}

export async function readLogo(ctx: Context): Promise<{ url: string | null }> {
  const logo = await logoOf(ctx.db, (await ctx.currentTeam()).id);
  return { url: logo ? `data:${logo.contentType};base64,${logo.bytes.toString('base64')}` : null };
}

function checkedLogo(base64: string): Omit<Row<'statementLogos'>, 'teamId'> {
  const bytes = Buffer.from(base64, 'base64');
  const image = inspectImage(bytes, LARGEST_LOGO.pixels);
  if (!image) throw invalid({ code: 'logoUnreadable', field: 'logo' });
  if (bytes.length > LARGEST_LOGO.kilobytes * 1000 || Math.max(image.width, image.height) > LARGEST_LOGO.pixels)
    throw invalid({ code: 'logoTooLarge', field: 'logo', params: LARGEST_LOGO });
  return { contentType: image.contentType, bytes };
}

async function replaceLogo(
  ctx: Context,
  { id, teamId }: Row<'statementSettings'>,
  base64: string | null,
): Promise<void> {
  await ctx.db.deleteFrom('statementLogos').where('teamId', '=', teamId).execute();
  if (base64 !== null)
    await ctx.db
      .insertInto('statementLogos')
      .values({ ...checkedLogo(base64), teamId })
      .execute();
  const after = { hasLogo: base64 === null ? 0 : 1 };
  await audit(ctx, {
    record: 'statementSettings',
    recordId: id,
    action: 'update',
    visibleTo: 'church.manage',
    teamId,
    after,
  });
}

export async function saveSettings(
  ctx: Context,
  { logo, version, ...texts }: Checked<typeof updateStatementSettings>,
): Promise<StatementSettings> {
  const { id: teamId } = await ctx.currentTeam();
  const before = await settingsOf(ctx.db, teamId);
  const saved = await (before
    ? settings.update(ctx, before, { ...texts, version })
    : settings.insert(ctx, { ...texts, teamId }));
  if (logo !== undefined) await replaceLogo(ctx, saved, logo);
  return saved;
}
