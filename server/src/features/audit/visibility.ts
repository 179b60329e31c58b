import { permissionsOf } from '@ajour/shared-domain/access';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { inReach } from '#core/directory';
import { type Context, rolesIn, type Team } from '#platform/calls';
import type { Tables } from '#platform/database';

type Where = ExpressionBuilder<Tables, 'auditEntries'>;

/** A role covers a whole church, and its entry stands under the church's first team. */
function belongsTo(ctx: Context, team: Team, where: Where): Expression<SqlBool> {
  const churchTeams = where.selectFrom('teams').select('id').where('organizationId', '=', team.organizationId);
  return where.or([
    where('teamId', '=', team.id),
    where('record', '=', 'roleGrants').and('teamId', 'in', churchTeams),
    ...(ctx.actor.isGlobalAdmin ? [where('teamId', 'is', null), where('record', '=', 'teams')] : []),
  ]);
}

/** The entries that the reader may see in this team. A global administrator also gets the association's. */
export function visibleIn(ctx: Context, team: Team): (where: Where) => Expression<SqlBool> {
  // Managing one's own records opens nobody else's.
  const permissions = permissionsOf(rolesIn(ctx.actor, team.id)).filter((name) => name !== 'self.manage');
  const reached = ctx.db
    .selectFrom('people')
    .select('people.id')
    .where(inReach(ctx, [team.id]));

  return (where) =>
    where.and([
      belongsTo(ctx, team, where),
      ...(ctx.actor.isGlobalAdmin ? [] : [where('visibleTo', 'in', permissions)]),
      ...(ctx.can('people.all', team.id) ? [] : [where('personId', 'is', null).or('personId', 'in', reached)]),
    ]);
}
