import { ownFamily } from '#core/directory';
import { type Context, rolesIn } from '#platform/calls';
import type { Row } from '#platform/database';
import { forbidden, notFound } from '#platform/refusals';
import { concerns, organisedIn } from './audience';

/** An activity, and what the caller is to it. */
export interface OpenActivity {
  activity: Row<'activities'>;
  /** Of the activity's team. */
  timeZone: string;
  isOrganiser: boolean;
  familyIds: number[];
}

/**
 * The activity, if the caller may see it. During a write this locks it, after its team, so that
 * capacity and approvals hold. A visitor has no part in the team, and locks the activity alone.
 */
export async function openActivity(ctx: Context, id: number): Promise<OpenActivity> {
  const home = await ctx.db
    .selectFrom('activities')
    .innerJoin('teams', 'teams.id', 'activities.teamId')
    .select(['teamId', 'timeZone'])
    .where('activities.id', '=', id)
    .executeTakeFirst();
  if (!home) throw notFound();
  if (rolesIn(ctx.actor, home.teamId).length > 0) await ctx.team(home.teamId);
  else ctx.acrossTeams();

  const familyIds = await ownFamily(ctx);
  const organised = organisedIn(ctx, home.teamId);
  const row = await ctx.db
    .selectFrom('activities')
    .selectAll()
    .select((select) => select.case().when(organised).then(select.lit(1)).else(select.lit(0)).end().as('isOrganiser'))
    .where('id', '=', id)
    .where((where) => where.or([organised, concerns(familyIds)]))
    .$if(ctx.isWriting && ctx.services.store.dialect === 'postgres', (query) => query.forNoKeyUpdate())
    .executeTakeFirst();
  if (!row) throw notFound();
  const { isOrganiser, ...activity } = row;
  return { activity, timeZone: home.timeZone, isOrganiser: isOrganiser === 1, familyIds };
}

export async function openAsOrganiser(ctx: Context, id: number): Promise<OpenActivity> {
  const opened = await openActivity(ctx, id);
  if (!opened.isOrganiser) throw forbidden();
  return opened;
}
