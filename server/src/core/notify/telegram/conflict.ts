import type { Context } from '#platform/calls';
import { takeLease } from '../outbox/leases';

const NAME = 'telegram.conflict';
/** Two readers take turns at winning, so one poll that works does not show that the other has gone. */
const REMEMBERED_SECONDS = 120;

/** Notes Telegram's 409: the bot has a webhook, or another program reads its updates. */
export async function noteConflict(ctx: Context): Promise<void> {
  await takeLease(ctx, { name: NAME, holder: '' }, REMEMBERED_SECONDS);
}

export async function warnOfConflict(ctx: Context): Promise<void> {
  const noted = await ctx.db
    .selectFrom('deliveryLeases')
    .select('name')
    .where('name', '=', NAME)
    .where('until', '>', ctx.now.toISOString())
    .executeTakeFirst();
  if (noted) ctx.warn({ code: 'telegramConflict' });
}
