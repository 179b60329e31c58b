import type { Checked } from '@ajour/shared-domain/api';
import type { IsoDate } from '@ajour/shared-domain/dates';
import type * as calls from '@ajour/shared-domain/self-service';
import { defaultDrawDate, giftDrawProblems } from '@ajour/shared-domain/self-service';
import type * as z from 'zod';
import { callersCalendar } from '#features/leagues';
import { type Context, records } from '#platform/calls';
import type { Db, Row } from '#platform/database';
import { refuseAny } from '#platform/refusals';
import { memberOf } from './member';

type Draw = z.output<typeof calls.getGiftDraw.output>;

const draws = records('giftDraw', { visibleTo: 'association.manage', audited: ['isActive', 'date', 'text'] });

function stored(db: Db): Promise<Row<'giftDraw'> | undefined> {
  return db.selectFrom('giftDraw').selectAll().executeTakeFirst();
}

export async function readDraw(ctx: Context): Promise<Draw> {
  const { today } = await callersCalendar(ctx);
  return (await stored(ctx.db)) ?? { isActive: 0, date: defaultDrawDate(today), text: '' };
}

export async function saveDraw(ctx: Context, { version, ...draw }: Checked<typeof calls.saveGiftDraw>): Promise<Draw> {
  refuseAny(giftDrawProblems(draw.isActive === 1, draw.date, (await callersCalendar(ctx)).today));
  const before = await stored(ctx.db);
  return before ? draws.update(ctx, before, { ...draw, version }) : draws.insert(ctx, draw);
}

/** The draw that is on and not past, unless this login has dismissed it. Another date is another draw. */
export async function drawToAnnounce({ db, actor }: Context, today: IsoDate): Promise<Draw | null> {
  const dismissed = db.selectFrom('giftDrawDismissals').select('date').where('loginId', '=', actor.loginId);
  const draw = await db
    .selectFrom('giftDraw')
    .selectAll()
    .where('isActive', '=', 1)
    .where('date', '>=', today)
    .where('date', 'not in', dismissed)
    .executeTakeFirst();
  return draw ?? null;
}

export async function dismissDraw(ctx: Context, { date }: { date: IsoDate }): Promise<void> {
  await memberOf(ctx);
  await ctx.db
    .insertInto('giftDrawDismissals')
    .values({ loginId: ctx.actor.loginId ?? 0, date })
    .onConflict((conflict) => conflict.column('loginId').doUpdateSet({ date }))
    .execute();
}
