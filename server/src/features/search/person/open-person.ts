import { isReached } from '#core/directory';
import type { Context, Team } from '#platform/calls';
import type { Row } from '#platform/database';
import { notFound } from '#platform/refusals';
import { inLedgersOf } from '../in-ledgers';

export interface OpenPerson {
  person: Row<'people'>;
  isAdministered: boolean;
  /** Those in which the caller sees the person: their own, and then the ones that they have left money in. */
  teams: Team[];
}

/** A person whom the caller administers, or whom a ledger shows to the caller. To anyone else they do not exist. */
export async function openPerson(ctx: Context, personId: number): Promise<OpenPerson> {
  const { db } = ctx;
  const callable = await ctx.callableTeamIds();
  const one = db.selectFrom('people').where('id', '=', personId);
  const person = await one.selectAll().executeTakeFirst();
  if (!person) throw notFound();

  const administered = isReached(ctx, person.teamId && ctx.can('people.manage', person.teamId) ? [person.teamId] : []);
  const isAdministered =
    ctx.actor.isGlobalAdmin || Boolean(await one.select('id').where(administered).executeTakeFirst());
  const left = await db
    .selectFrom('teamMoves')
    .select('teamId')
    .where('personId', '=', personId)
    .orderBy('id', 'desc')
    .execute();
  const teams: Team[] = [];
  for (const teamId of new Set([person.teamId, ...left.map((move) => move.teamId)])) {
    if (teamId === null || !callable.includes(teamId)) continue;
    const isSeen =
      (isAdministered && teamId === person.teamId) ||
      (await one.select('id').where(inLedgersOf(ctx, teamId)).executeTakeFirst());
    if (isSeen) teams.push(await ctx.team(teamId));
  }
  if (!isAdministered && teams.length === 0) throw notFound();
  return { person, isAdministered, teams };
}
