import { PERMISSIONS, permissionsOf, permissionToRead } from '@ajour/shared-domain/access';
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

/** Whoever reads both ledgers sees the entries about money, whomever they concern. */
export function readsAllBooks(ctx: Context, team: Team): boolean {
  return ctx.can('clubs.read', team.id) && ctx.can('church.read', team.id);
}

const BOOK_PERMISSIONS = [
  ...PERMISSIONS.flatMap((name) => (permissionToRead(name) === name ? [] : [name, permissionToRead(name)])),
  // An entry has one permission, so one that concerns both ledgers has the administrator's.
  'team.oversee' as const,
];

/** These can have a ledger's permission or the administrator's, and are still no part of the books. */
const OTHER_RECORDS = ['messages', 'people', 'logins'];

/** The entries that the reader may see in this team. A global administrator also gets the association's. */
export function visibleIn(ctx: Context, team: Team): (where: Where) => Expression<SqlBool> {
  // Managing one's own records opens nobody else's.
  const permissions = permissionsOf(rolesIn(ctx.actor, team.id)).filter((name) => name !== 'self.manage');
  const reached = ctx.db
    .selectFrom('people')
    .select('people.id')
    .where(inReach(ctx, [team.id]));

  const administered = (where: Where): Expression<SqlBool> =>
    where.and([
      where('visibleTo', 'in', permissions),
      ...(ctx.can('people.all', team.id) ? [] : [where('personId', 'is', null).or('personId', 'in', reached)]),
    ]);
  const audited = (where: Where): Expression<SqlBool> =>
    where('visibleTo', 'in', BOOK_PERMISSIONS).and('record', 'not in', OTHER_RECORDS);

  return (where) =>
    ctx.actor.isGlobalAdmin
      ? belongsTo(ctx, team, where)
      : where.and([
          belongsTo(ctx, team, where),
          where.or([administered(where), ...(readsAllBooks(ctx, team) ? [audited(where)] : [])]),
        ]);
}
