import type { Audiences, MessageDraft } from '@ajour/shared-domain/messages';
import { assertAllReached, clubs, reachedAmong } from '#core/directory';
import type { Figures } from '#core/ledger';
import { activities } from '#features/activities';
import { taggedPeople } from '#features/leagues';
import type { Context, Team } from '#platform/calls';
import { daysAfter } from '#platform/clock';
import { forbidden, notFound } from '#platform/refusals';

const ACTIVITY_DAYS_BACK = 60;

function tagsOf({ db }: Context, teamId: number): Promise<Audiences['tags']> {
  return db
    .selectFrom('leagueTeamTags')
    .select(['id', 'name'])
    .where((where) => where('teamId', '=', teamId).or('teamId', 'is', null))
    .orderBy('nameKey')
    .execute();
}

export async function audiencesOf(ctx: Context): Promise<Audiences> {
  const { id: teamId } = await ctx.currentTeam();
  const recent = ctx.db
    .selectFrom('activities')
    .select(['id', 'name', 'startsAt'])
    .where('teamId', '=', teamId)
    .where('endsAt', '>=', daysAfter(ctx.now, -ACTIVITY_DAYS_BACK))
    .orderBy('startsAt');
  return {
    clubs: await ctx.db
      .selectFrom('clubs')
      .select(['id', 'name'])
      .where((where) => where.and({ teamId, isArchived: 0 }))
      .orderBy('nameKey')
      .execute(),
    tags: await tagsOf(ctx, teamId),
    activities: ctx.can('activities.manage', teamId) ? await recent.execute() : [],
  };
}

/** The people of an audience, and the name of its club, tag or activity. */
export async function peopleOf(
  ctx: Context,
  { id: teamId }: Team,
  draft: MessageDraft,
  figures: Figures,
): Promise<{ personIds: number[]; name: string | null }> {
  const reached = async (ids: number[]): Promise<number[]> => [...(await reachedAmong(ctx, teamId, ids)).keys()];

  switch (draft.audience) {
    case 'club': {
      const { id, name } = await clubs.getIn(ctx, teamId, draft.clubId ?? 0, 'clubId');
      const members = await ctx.db.selectFrom('people').select('id').where('clubId', '=', id).execute();
      return { name, personIds: members.map((member) => member.id) };
    }
    case 'tag': {
      const tag = (await tagsOf(ctx, teamId)).find(({ id }) => id === draft.tagId);
      if (!tag) throw notFound('tagId');
      const tagged = (await taggedPeople(ctx.db, [tag.id])).get(tag.id) ?? [];
      return { name: tag.name, personIds: await reached(tagged.map(({ id }) => id)) };
    }
    case 'activity': {
      if (!ctx.can('activities.manage', teamId)) throw forbidden({ code: 'audienceNeedsRole', field: 'audience' });
      const { id, name } = await activities.getIn(ctx, teamId, draft.activityId ?? 0, 'activityId');
      // Visitors from other teams too: they must hear of a change like anyone else.
      const registered = await ctx.db
        .selectFrom('activityRegistrations')
        .select('personId')
        .where((where) => where.and({ activityId: id, state: 'registered' }))
        .execute();
      return { name, personIds: registered.map(({ personId }) => personId) };
    }
    case 'people':
      await assertAllReached(ctx, teamId, draft.personIds ?? []);
      return { name: null, personIds: draft.personIds ?? [] };
    default: {
      const clubId = narrowingClub(draft);
      const picked = [...figures].filter(([, { amountDue = 0, proposed }]) =>
        draft.audience === 'behind' ? amountDue > 0 : proposed !== undefined,
      );
      return {
        name: clubId ? (await clubs.getIn(ctx, teamId, clubId, 'clubId')).name : null,
        personIds: await reached(picked.map(([personId]) => personId)),
      };
    }
  }
}

/** The one club whose figures the message needs, if it is about no other. */
export function narrowingClub({ audience, ledger, clubId }: MessageDraft): number | undefined {
  return (ledger === 'club' && ['club', 'behind', 'notAccepted'].includes(audience) && clubId) || undefined;
}
