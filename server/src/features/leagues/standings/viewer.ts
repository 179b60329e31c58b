import type { Context } from '#platform/calls';
import { forbidden } from '#platform/refusals';
import { readInvisibility } from '../setup/invisibility';

/** What the caller may see of any standings right now. */
export interface Viewer {
  personId: number | null;
  hiding: { isHidden: boolean; message: string | null };
  /** Whether they keep their own league teams' scores while the rest is hidden. */
  keepsOwnScore: boolean;
  /** Whether they can read each member's figures in this club anyway. */
  manages(clubId: number): boolean;
}

export async function viewerOf(ctx: Context, { preview }: { preview?: boolean | undefined } = {}): Promise<Viewer> {
  if (preview && !ctx.can('association.manage', null)) throw forbidden();
  const setting = await readInvisibility(ctx);
  const isHidden = setting.isHidden && !preview;
  return {
    personId: ctx.actor.personId,
    hiding: { isHidden, message: isHidden ? setting.message : null },
    keepsOwnScore: setting.isScoreLimited,
    manages: await loadManagedClubs(ctx),
  };
}

async function loadManagedClubs(ctx: Context): Promise<Viewer['manages']> {
  if (ctx.actor.isGlobalAdmin) return () => true;
  const teamIds = [...ctx.actor.roles.keys()].filter((teamId) => ctx.can('clubs.manage', teamId));
  if (teamIds.length === 0) return () => false;
  const clubs = await ctx.db.selectFrom('clubs').select('id').where('teamId', 'in', teamIds).execute();
  const clubIds = new Set(clubs.map(({ id }) => id));
  return (clubId) => clubIds.has(clubId);
}
