import { assertEmpty, assertSetupToken, DEMO_MARK, issueSetupUrl, storeState } from '#core/directory';
import { Context, type Services } from '#platform/calls';
import { eraseStore } from '#platform/database';
import { isLoopback } from '#platform/http';
import { conflict } from '#platform/refusals';
import { seedDemo } from './seed';

/** Fills an empty store with the demo, or a demo store afresh. Real data is never touched. */
export function fillWithDemo(services: Services, { reset }: { reset: boolean }): Promise<void> {
  return Context.system(services).write(
    async (ctx) => {
      if ((await storeState(ctx.db)) !== 'demo') await assertEmpty(ctx);
      else if (!reset) return;
      await eraseStore(ctx.db, services.store.dialect);
      await ctx.db.insertInto('settings').values({ key: DEMO_MARK, value: ctx.now.toISOString() }).execute();
      await seedDemo(ctx);
    },
    { exclusive: true },
  );
}

/** A demo lets anyone in, so only this machine's user, or whoever has the printed link, may choose it. */
export async function startDemoFromPage(ctx: Context, { token }: { token?: string | undefined }): Promise<void> {
  await assertEmpty(ctx);
  const isLocal = isLoopback(ctx.caller.address ?? '') && isLoopback(new URL(ctx.services.settings.publicUrl).hostname);
  if (!isLocal) await assertSetupToken(ctx, token ?? '');
  await fillWithDemo(ctx.services, { reset: false });
}

export async function endDemo(outer: Context): Promise<{ setupUrl: string }> {
  const { services } = outer;
  await outer.write(
    async ({ db }) => {
      if ((await storeState(db)) !== 'demo') throw conflict({ code: 'notADemo' });
      await eraseStore(db, services.store.dialect);
    },
    { exclusive: true },
  );
  services.clock.returnToRealTime();
  return { setupUrl: await Context.system(services).write(issueSetupUrl) };
}
