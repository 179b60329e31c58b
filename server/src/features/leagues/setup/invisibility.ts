import type { Checked } from '@ajour/shared-domain/api';
import type * as calls from '@ajour/shared-domain/leagues';
import { hiddenPeriodOf, hiddenPeriodProblems, type Invisibility } from '@ajour/shared-domain/leagues';
import { type Context, records } from '#platform/calls';
import type { Db, Row } from '#platform/database';
import { refuseAny } from '#platform/refusals';
import { callersCalendar } from './owners';

const settings = records('leagueInvisibility', {
  visibleTo: 'association.manage',
  audited: ['isActive', 'from', 'to', 'isScoreLimited', 'message'],
});

const NEVER_SAVED = { id: null, isActive: 0, from: null, to: null, isScoreLimited: 0, message: null };

function stored(db: Db): Promise<Row<'leagueInvisibility'> | undefined> {
  return db.selectFrom('leagueInvisibility').selectAll().executeTakeFirst();
}

export async function readInvisibility(ctx: Context): Promise<Invisibility> {
  const setting = (await stored(ctx.db)) ?? NEVER_SAVED;
  const { from, to } = setting;
  const isActive = setting.isActive === 1;
  const now = ctx.now.toISOString();
  return {
    ...setting,
    isActive,
    isScoreLimited: setting.isScoreLimited === 1,
    isHidden: isActive && from !== null && to !== null && from <= now && now < to,
  };
}

export async function saveInvisibility(
  ctx: Context,
  input: Checked<typeof calls.saveInvisibility>,
): Promise<Invisibility> {
  const period = hiddenPeriodOf(input, (await callersCalendar(ctx)).timeZone);
  refuseAny(hiddenPeriodProblems(period));
  const values = {
    ...period,
    isActive: input.isActive ? 1 : 0,
    isScoreLimited: input.isScoreLimited ? 1 : 0,
    message: input.message || null,
  } as const;

  const before = await stored(ctx.db);
  await (before ? settings.update(ctx, before, { ...values, version: input.version }) : settings.insert(ctx, values));
  return readInvisibility(ctx);
}
