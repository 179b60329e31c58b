import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Context } from '#platform/calls';
import { type Row, type Tables, withoutIndex } from '#platform/database';
import { conflict, notFound } from '#platform/refusals';
import { people } from './person-records';

/**
 * The people of these teams whom the caller administers. A club administrator reaches only the
 * clubs' present and former members, the present ones' guardians, and those whom they added themselves.
 */
export function inReach(
  ctx: Context,
  teamIds: readonly number[],
): (where: ExpressionBuilder<Tables, 'people'>) => Expression<SqlBool> {
  const whole = teamIds.filter((teamId) => ctx.can('people.all', teamId));
  const clubsOnly = teamIds.filter((teamId) => !whole.includes(teamId));

  return (where) => {
    const isOfClub = where.or([
      where('people.clubId', 'is not', null),
      where('people.createdByLoginId', '=', ctx.actor.loginId),
      where.exists(where.selectFrom('clubMemberships').select('personId').whereRef('personId', '=', 'people.id')),
      where.exists(
        where
          .selectFrom('guardians')
          .innerJoin('people as child', 'child.id', 'guardians.childId')
          .select('childId')
          .whereRef('guardianId', '=', 'people.id')
          .where('child.clubId', 'is not', null),
      ),
    ]);
    return where.or([
      ...(whole.length > 0 ? [where('people.teamId', 'in', whole)] : []),
      ...(clubsOnly.length > 0 ? [where('people.teamId', 'in', clubsOnly).and(isOfClub)] : []),
    ]);
  };
}

/** As `inReach`, for a query that another condition has narrowed already. */
export function isReached(ctx: Context, teamIds: readonly number[]): ReturnType<typeof inReach> {
  return (where) => withoutIndex(inReach(ctx, teamIds)(where));
}

export async function personInReach(ctx: Context, id: number, field?: string): Promise<Row<'people'>> {
  const person = await people.get(ctx, id, field);
  if (person.teamId === null || ctx.can('people.all', person.teamId)) return person;
  const reached = await ctx.db
    .selectFrom('people')
    .select('id')
    .where('id', '=', id)
    .where(inReach(ctx, [person.teamId]))
    .executeTakeFirst();
  if (!reached) throw notFound(field);
  return person;
}

export type Member = Row<'people'> & { teamId: number };

/** As `personInReach`, for what only makes sense for someone in a team. */
export async function memberInReach(ctx: Context, id: number, field?: string): Promise<Member> {
  const person = await personInReach(ctx, id, field);
  if (person.teamId === null) throw notFound(field);
  return person as Member;
}

export function assertNotErased({ erasedAt }: Row<'people'>): void {
  if (erasedAt) throw conflict({ code: 'personErased' });
}
