import type { ImportDestination } from '@ajour/shared-domain/imports';
import type { Context } from '#platform/calls';
import type { Scope } from './importer';

/** Where an import goes that belongs to a whole team. */
export async function teamScope(ctx: Context, { teamId }: ImportDestination): Promise<Scope> {
  return { team: await (teamId ? ctx.team(teamId, 'teamId') : ctx.currentTeam()) };
}
