import type { createChildLink, listChildLogins } from '@ajour/shared-domain/accounts';
import { renderSVG } from 'uqr';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { forbidden, notFound } from '#platform/refusals';
import { issueLink } from '../logins/account-links';
import { mayOpenAsGuardian } from '../logins/guardianship';
import { findLoginOf } from '../logins/logins';
import { ownFamily } from '../people/own-family';

async function ownChildIds(ctx: Context): Promise<number[]> {
  if (ctx.actor.ownTeamId === null) throw forbidden({ code: 'notAMember' });
  await ctx.team(ctx.actor.ownTeamId);
  return (await ownFamily(ctx)).filter((id) => id !== ctx.actor.personId);
}

export async function childLogins(ctx: Context): Promise<z.output<typeof listChildLogins.output>> {
  const logins = [];
  for (const personId of await ownChildIds(ctx))
    logins.push({
      personId,
      loginName: (await findLoginOf(ctx.db, personId))?.name ?? null,
      mayReset: await mayOpenAsGuardian(ctx, ctx.actor.loginId, personId),
    });
  return logins;
}

/** The child chooses the password, so that the guardian need never know it. */
export function linkForChild(
  outer: Context,
  { personId }: { personId: number },
): Promise<z.output<typeof createChildLink.output>> {
  return outer.write(async (ctx) => {
    if (!(await ownChildIds(ctx)).includes(personId)) throw notFound('personId');
    if (!(await mayOpenAsGuardian(ctx, ctx.actor.loginId, personId))) throw forbidden({ code: 'childLoginClosed' });
    const link = await issueLink(ctx, { id: personId, email: null }, { isByGuardian: true });
    const image = Buffer.from(renderSVG(link.url, { ecc: 'M', border: 4 })).toString('base64');
    return { ...link, qrCode: `data:image/svg+xml;base64,${image}` };
  });
}
