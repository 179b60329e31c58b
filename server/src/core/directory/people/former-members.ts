import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Context } from '#platform/calls';
import type { Row, Tables } from '#platform/database';
import { notFound } from '#platform/refusals';

/** The people whom a team's books can name: its own, and those who have moved on and left their money. */
export function inBooksOf(teamId: number): (where: ExpressionBuilder<Tables, 'people'>) => Expression<SqlBool> {
  return (where) =>
    where('people.teamId', '=', teamId).or(
      'people.id',
      'in',
      where.selectFrom('teamMoves').select('teamMoves.personId').where('teamMoves.teamId', '=', teamId),
    );
}

export async function personInBooks(ctx: Context, teamId: number, id: number, field: string): Promise<Row<'people'>> {
  await ctx.team(teamId);
  const person = await ctx.db
    .selectFrom('people')
    .selectAll()
    .where('id', '=', id)
    .where(inBooksOf(teamId))
    .executeTakeFirst();
  if (!person) throw notFound(field);
  return person;
}
