import { ageOn } from '@ajour/shared-domain/dates';
import { ownFamily, people } from '#core/directory';
import { Context, type Team } from '#platform/calls';
import type { Row } from '#platform/database';
import { forbidden, notFound } from '#platform/refusals';

/** The person whom a member's call is about. */
export interface Member {
  person: Row<'people'>;
  team: Team;
  age: number | null;
  isSelf: boolean;
}

export async function ownTeam(ctx: Context): Promise<Team> {
  if (ctx.actor.ownTeamId === null) throw forbidden({ code: 'notAMember' });
  return ctx.team(ctx.actor.ownTeamId);
}

/**
 * The caller, or their child until the 18th birthday. No role opens anyone else here, and
 * someone else is not told from someone who does not exist.
 */
export async function memberOf(ctx: Context, personId?: number, field = 'personId'): Promise<Member> {
  const team = await ownTeam(ctx);
  const id = personId ?? ctx.actor.personId ?? 0;
  if (!(await ownFamily(ctx)).includes(id)) throw notFound(field);
  const person = await people.getIn(ctx, team.id, id, field);
  return { person, team, age: ageOn(team.today, person.birthDate), isSelf: id === ctx.actor.personId };
}

/** Reads as the member, in their own team, so that a parent gets the child's league teams. */
export function seenBy({ services, caller, db }: Context, { person, team }: Member): Context {
  const actor = { ...caller.actor, personId: person.id };
  return new Context(services, { ...caller, actor, selectedTeamId: team.id }, db);
}
