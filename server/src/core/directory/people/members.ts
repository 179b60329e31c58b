import type { Checked } from '@ajour/shared-domain/api';
import type { createMember, moveMembers, Person, updateMember } from '@ajour/shared-domain/people';
import { audit, type Context, type Team } from '#platform/calls';
import type { Row } from '#platform/database';
import { conflict, forbidden, notFound, refuseAny } from '#platform/refusals';
import { assertClubNotArchived, clubs } from '../organizations/clubs';
import { ageProblems } from './ages';
import { describePerson } from './directory';
import { familyOf } from './guards';
import { storeLinks } from './links';
import { people, searchColumns } from './person-records';
import { assertNotErased, memberInReach } from './reach';
import {
  changedGuardians,
  type Details,
  detailProblems,
  loadRoster,
  type Roster,
  rightsProblems,
  storedDetails,
} from './roster';

type Fields = Partial<Checked<typeof createMember>>;

export async function addMember(ctx: Context, input: Checked<typeof createMember>): Promise<Person> {
  return save(ctx, await ctx.currentTeam(), input);
}

export async function changeMember(
  ctx: Context,
  { personId, version, ...fields }: Checked<typeof updateMember>,
): Promise<Person> {
  const row = await memberInReach(ctx, personId, 'personId');
  // All that is left to change is the club, which decides where they count.
  if (Object.keys(fields).some((name) => name !== 'clubId')) assertNotErased(row);
  return save(ctx, await ctx.team(row.teamId), fields, { row, version });
}

export async function movePeople(ctx: Context, { personIds, clubId }: Checked<typeof moveMembers>): Promise<void> {
  for (const personId of new Set(personIds)) await changeMember(ctx, { personId, clubId });
}

async function save(
  ctx: Context,
  team: Team,
  fields: Fields,
  stored?: { row: Row<'people'>; version: number | undefined },
): Promise<Person> {
  const family = stored ? await familyOf(ctx.db, stored.row) : [];
  const roster = await loadRoster(ctx, team, [...family, fields.spouseId ?? 0, ...(fields.guardianIds ?? [])]);
  const before = storedDetails(roster, stored?.row.id ?? -1);
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const wanted: Details = {
    ...before,
    ...Object.fromEntries(given.map(([key, value]) => [key, value === '' ? null : value])),
  };
  wanted.guardianIds = [...new Set(wanted.guardianIds)];
  await check(ctx, roster, before, wanted);

  const { id: _, guardianIds, ...columns } = wanted;
  const values = { ...columns, ...searchColumns(columns) };
  const { id } = stored
    ? await people.update(ctx, stored.row, { ...values, version: stored.version })
    : await people.insert(ctx, { ...values, teamId: team.id, createdByLoginId: ctx.actor.loginId });
  await storeLinks(ctx, [{ before, after: { ...wanted, id } }], team.today);

  if (changedGuardians(before, wanted).length > 0) {
    const change = { before: { guardianIds: before.guardianIds }, after: { guardianIds } };
    await audit(ctx, {
      record: 'people',
      recordId: id,
      action: 'update',
      visibleTo: 'people.manage',
      teamId: team.id,
      personId: id,
      ...change,
    });
  }
  return describePerson(ctx, { id });
}

async function check(ctx: Context, roster: Roster, before: Details, after: Details): Promise<void> {
  const { externalId, clubId, spouseId } = after;
  if (clubId && clubId !== before.clubId)
    assertClubNotArchived(await clubs.getIn(ctx, roster.team.id, clubId, 'clubId'), 'clubId');
  if (spouseId && spouseId !== before.spouseId && !roster.reachable.has(spouseId)) throw notFound('spouseId');
  if (after.guardianIds.some((id) => !before.guardianIds.includes(id) && !roster.reachable.has(id)))
    throw notFound('guardianIds');
  if (externalId && externalId !== before.externalId) {
    const holder = ctx.db
      .selectFrom('people')
      .select('id')
      .where((where) => where.and({ teamId: roster.team.id, externalId }));
    if (await holder.executeTakeFirst()) throw conflict({ code: 'externalIdTaken', field: 'externalId' });
  }
  refuseAny(detailProblems(roster, after));
  refuseAny(rightsProblems(ctx, roster, after), forbidden);
  refuseAny(ageProblems(roster, before, after));
}
