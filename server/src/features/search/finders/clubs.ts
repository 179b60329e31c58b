import { ADMINISTRATION, clubPath, LEDGER_SCREENS, PEOPLE_PATH } from '@ajour/shared-domain/search';
import { foundBy } from '@ajour/shared-domain/text';
import { type Finder, type Hit, hasRemote, type Sought } from '#core/search';
import type { Context } from '#platform/calls';
import { isAmong } from '#platform/database';

/** A club opens on its members' status, or on the list of its people for someone who may not see its money. */
function pathOf(ctx: Context, club: { id: number; teamId: number }): string | undefined {
  if (ctx.can('clubs.read', club.teamId) && hasRemote(ctx, LEDGER_SCREENS.club.remote))
    return clubPath(club.id, club.teamId, 'clubMembersStatus');
  const seesPeople = ctx.can('people.manage', club.teamId) && hasRemote(ctx, ADMINISTRATION);
  return seesPeople ? `${PEOPLE_PATH}?club=${club.id}` : undefined;
}

async function findClubs(ctx: Context, { text, teamIds }: Sought): Promise<Hit[]> {
  const clubs = await ctx.db
    .selectFrom('clubs')
    .select(['id', 'teamId', 'name as title', 'isArchived'])
    .where(isAmong(ctx.db, 'teamId', teamIds))
    .orderBy('isArchived')
    .orderBy('nameKey')
    .execute();
  // No column holds a club's name without accents, and clubs are few.
  return foundBy(text, clubs, ({ title }) => title).flatMap(({ isArchived, ...club }): Hit[] => {
    const path = pathOf(ctx, club);
    return path ? [{ ...club, kind: 'club', mark: isArchived ? 'archived' : null, path }] : [];
  });
}

export const clubFinder: Finder = { permission: 'people.read', find: findClubs };
