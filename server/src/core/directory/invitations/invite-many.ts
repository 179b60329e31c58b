import type { Checked, Problem } from '@ajour/shared-domain/api';
import type { printInvitations } from '@ajour/shared-domain/people';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { conflict, Refusal } from '#platform/refusals';
import { copyLink } from '../logins/account-links';
import { findLoginOf } from '../logins/logins';
import { memberInReach } from '../people/reach';
import { placeOf } from './place';
import { type Slip, sheetOf } from './sheet';

type Output = z.output<typeof printInvitations.output>;

/** Each link is under the rules of a single one. Whoever cannot have one is passed over, with the reason. */
export function inviteMany(outer: Context, { personIds }: Checked<typeof printInvitations>): Promise<Output> {
  return outer.write(async (ctx) => {
    const invited: Slip[] = [];
    const passedOver: Output['passedOver'] = [];
    for (const personId of new Set(personIds)) {
      const { displayName, teamId } = await memberInReach(ctx, personId, 'personIds');
      try {
        if (await findLoginOf(ctx.db, personId)) throw conflict({ code: 'personHasLogin' });
        const link = await copyLink(ctx, { personId });
        invited.push({
          personId,
          displayName,
          team: await ctx.team(teamId),
          place: await placeOf(ctx.db, personId),
          ...link,
        });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        passedOver.push({ personId, displayName, problem: error.problems[0] as Problem });
      }
    }
    return { invited, passedOver, sheet: sheetOf(invited, ctx.caller.locale) };
  });
}
