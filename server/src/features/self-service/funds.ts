import { FEWEST_COUNTED } from '@ajour/shared-domain/leagues';
import type { listOpenFunds } from '@ajour/shared-domain/self-service';
import type * as z from 'zod';
import { fundProgressOf, isFund, typesOf } from '#features/church';
import type { Context } from '#platform/calls';
import { memberOf, seenBy } from './member';
import { purposeIn } from './purpose';

export async function openFunds(ctx: Context): Promise<z.output<typeof listOpenFunds.output>> {
  const member = await memberOf(ctx);
  const types = (await typesOf(ctx.db, member.team.id)).filter((type) => isFund(type) && !type.isArchived);
  const progress = await fundProgressOf(seenBy(ctx, member));

  const funds = [];
  for (const { id, name, goal, targetTypeDescription: markup } of types) {
    const givers = await ctx.db
      .selectFrom('contributions')
      .select('personId')
      .distinct()
      .where('fundId', '=', id)
      .limit(FEWEST_COUNTED)
      .execute();
    const isTelling = givers.length < FEWEST_COUNTED && givers.some(({ personId }) => personId !== member.person.id);
    const raised = isTelling ? undefined : progress.find((fund) => fund.id === id)?.raised;
    funds.push({ id, name, goal, purpose: purposeIn(markup), raised: raised ?? null });
  }
  return funds;
}
