import type { Checked } from '@ajour/shared-domain/api';
import { ageOn } from '@ajour/shared-domain/dates';
import { isUnderGuardianship, type moveMembersToTeam } from '@ajour/shared-domain/people';
import {
  announceMove,
  assertNotErased,
  changeMember,
  holds,
  type Member,
  memberInReach,
  registryOf,
  untyped,
} from '#core/directory';
import { audit, type Context, type Team } from '#platform/calls';
import { conflict } from '#platform/refusals';

/** The call's permission is asked of both teams, so the caller already sees all that the move hands over. */
export async function moveToTeam(ctx: Context, input: Checked<typeof moveMembersToTeam>): Promise<void> {
  const team = await ctx.team(input.teamId, 'teamId');
  if (team.isArchived) throw conflict({ code: 'teamArchived', field: 'teamId' });
  const movers: Member[] = [];
  for (const id of new Set(input.personIds)) {
    const person = await memberInReach(ctx, id, 'personIds');
    assertNotErased(person);
    if (person.teamId !== team.id) movers.push(person);
  }
  const ids = movers.map(({ id }) => id);
  for (const person of movers) await partFromFamily(ctx, person, ids);
  for (const person of movers) await move(ctx, person, team);
  await announceMove(ctx, ids);
}

/** A link between teams would show one team's figures in the other. Those of grown children give nothing, and end. */
async function partFromFamily(ctx: Context, person: Member, movers: readonly number[]): Promise<void> {
  const { db } = ctx;
  const { today } = await ctx.team(person.teamId);
  const links = await db
    .selectFrom('guardians')
    .innerJoin('people as child', 'child.id', 'childId')
    .select(['childId', 'guardianId', 'child.birthDate'])
    .where((where) => where('childId', '=', person.id).or('guardianId', '=', person.id))
    .execute();
  const parted = links.filter(({ childId, guardianId }) => !movers.includes(childId) || !movers.includes(guardianId));
  const bound = parted
    .filter(({ birthDate }) => isUnderGuardianship(ageOn(today, birthDate)))
    .flatMap(({ childId, guardianId }) => [childId, guardianId]);
  const relative = await db
    .selectFrom('people')
    .select('displayName')
    .where('id', 'in', [person.spouseId ?? 0, ...bound])
    .where('id', 'not in', movers)
    .where('erasedAt', 'is', null)
    .orderBy('id')
    .executeTakeFirst();
  if (relative)
    throw conflict({ code: 'familyStaysBehind', params: { name: person.displayName, relative: relative.displayName } });
  for (const { childId, guardianId } of parted)
    await db
      .deleteFrom('guardians')
      .where((where) => where.and({ childId, guardianId }))
      .execute();
  // Only an erased spouse can be left by now.
  if (person.spouseId && !movers.includes(person.spouseId))
    await changeMember(ctx, { personId: person.id, spouseId: null });
}

async function move(ctx: Context, person: Member, team: Team): Promise<void> {
  const { db } = ctx;
  const { id: personId, teamId, externalId, displayName: name } = person;
  const namesake = db
    .selectFrom('people')
    .select('id')
    .where((where) => where.and({ teamId: team.id, externalId }));
  if (externalId && (await namesake.executeTakeFirst()))
    throw conflict({ code: 'numberTakenInTeam', params: { name, externalId } });

  if (person.clubId !== null) await changeMember(ctx, { personId, clubId: null });
  await db
    .updateTable('people')
    .set((set) => ({ teamId: team.id, version: set('version', '+', 1) }))
    .where('id', '=', personId)
    .execute();
  const { today: leftOn } = await ctx.team(teamId);
  await db.insertInto('teamMoves').values({ personId, teamId, leftOn }).execute();

  for (const [table, { own }] of registryOf(ctx)) {
    if (typeof own?.move === 'function') await own.move(db, personId, teamId);
    if (own?.move === 'delete') await untyped(db).deleteFrom(table).where(holds(own.by, personId)).execute();
  }

  const change = { record: 'people', recordId: personId, action: 'update', personId, before: { teamId } };
  for (const inTeam of [teamId, team.id])
    await audit(ctx, { ...change, after: { teamId: team.id }, visibleTo: 'people.manage', teamId: inTeam });
}
