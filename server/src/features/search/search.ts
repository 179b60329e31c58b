import { HIT_KINDS, MOST_HITS, type searchHit, typedAmount } from '@ajour/shared-domain/search';
import { searchWords } from '@ajour/shared-domain/text';
import type * as z from 'zod';
import { hasManyPeople } from '#core/directory';
import { type Hit, hasRemote } from '#core/search';
import type { Context } from '#platform/calls';
import { isAmong } from '#platform/database';

/** Payments are read through, so a search in many people's ledgers would keep other calls waiting. */
export async function isLargeSearch(ctx: Context): Promise<boolean> {
  const [first, second] = (await ctx.callableTeamIds()).filter((teamId) => ctx.can('payments.read', teamId));
  return first !== undefined && hasManyPeople(ctx.db, second === undefined ? first : null);
}

const exactFirst = (one?: Hit, other?: Hit): number => Number(other?.isExact ?? false) - Number(one?.isExact ?? false);

/** Each record once, and no bank line beside the booking that is all of it. A kind with an exact hit comes first. */
function best(found: readonly Hit[]): Hit[] {
  const covered = new Set(found.flatMap(({ covers, amount }) => (covers ? `${covers} ${amount}` : [])));
  const hits = found
    .toSorted((one, other) => exactFirst(one, other) || (other.date ?? '').localeCompare(one.date ?? ''))
    .filter(({ path }, at, all) => all.findIndex((other) => other.path === path) === at)
    .filter(({ path, amount }) => !covered.has(`${path} ${amount}`));
  return HIT_KINDS.map((kind) => hits.filter((hit) => hit.kind === kind).slice(0, MOST_HITS))
    .sort(([one], [other]) => exactFirst(one, other))
    .flat();
}

export async function searchEverywhere(
  ctx: Context,
  { q: text }: { q: string },
): Promise<z.output<typeof searchHit>[]> {
  const callable = await ctx.callableTeamIds();
  if (searchWords(text).length === 0) return [];

  const priced = typedAmount(text);
  const found: Hit[] = [];
  for (const { permission, remote, find } of ctx.services.features.flatMap(({ finders = [] }) => finders)) {
    const teamIds = callable.filter((teamId) => ctx.can(permission, teamId));
    if (teamIds.length > 0 && (!remote || hasRemote(ctx, remote)))
      found.push(...(await find(ctx, { text, priced, teamIds })));
  }

  const hits = best(found);
  const teams = await ctx.db
    .selectFrom('teams')
    .select(['id', 'name as teamName', 'currency'])
    .where(isAmong(ctx.db, 'id', new Set(hits.map(({ teamId }) => teamId))))
    .execute();
  return hits.map(({ details = [], mark = null, date = null, amount = null, ...hit }) => {
    const { teamName = '', currency = '' } = teams.find(({ id }) => id === hit.teamId) ?? {};
    const told = details.flatMap((detail) => (detail && detail !== hit.title ? detail : []));
    return { ...hit, teamName, currency, details: told, mark, date, amount };
  });
}
