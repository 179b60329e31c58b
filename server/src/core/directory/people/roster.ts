import type { Problem } from '@ajour/shared-domain/api';
import { futureDateProblems } from '@ajour/shared-domain/ledger';
import { PERSONAL_DETAILS } from '@ajour/shared-domain/people';
import type { Context, Team } from '#platform/calls';
import type { Row } from '#platform/database';
import { peopleWithHiddenMoney } from './guards';
import { peopleIn } from './in-team';
import { isReached } from './reach';

export const DETAILS = [...PERSONAL_DETAILS, 'clubId', 'spouseId'] as const;

/** All that a form or a file can say about a person. Someone who is not stored yet has a negative id. */
export type Details = Pick<Row<'people'>, 'id' | (typeof DETAILS)[number]> & { guardianIds: number[] };

const BLANK: Omit<Details, 'id'> = {
  externalId: null,
  firstName: '',
  middleName: null,
  lastName: '',
  birthDate: null,
  gender: null,
  email: null,
  cellPhone: null,
  address1: null,
  address2: null,
  postalCode: null,
  city: null,
  country: null,
  clubId: null,
  spouseId: null,
  guardianIds: [],
};

/** A team's people as one caller may change them. The form and the import are both checked against it. */
export interface Roster {
  team: Team;
  people: Map<number, Details>;
  reachable: Set<number>;
  withLogin: Set<number>;
  withRole: Set<number>;
  withHiddenMoney: Set<number>;
}

/** The whole team, or only those in `among`. */
export async function loadRoster(ctx: Context, team: Team, among?: readonly number[]): Promise<Roster> {
  const inTeam = peopleIn(ctx.db, team.id, among);
  const idsOf = (rows: { id: number }[]): Set<number> => new Set(rows.map(({ id }) => id));

  const rows = await inTeam.select(['id', ...DETAILS]).execute();
  const people = new Map(rows.map((row): [number, Details] => [row.id, { ...row, guardianIds: [] }]));
  const links = await inTeam
    .innerJoin('guardians', 'guardians.childId', 'people.id')
    .select(['childId', 'guardianId'])
    .execute();
  for (const { childId, guardianId } of links) people.get(childId)?.guardianIds.push(guardianId);

  return {
    team,
    people,
    reachable: idsOf(
      await inTeam
        .select('id')
        .where(isReached(ctx, [team.id]))
        .where('erasedAt', 'is', null)
        .execute(),
    ),
    withLogin: idsOf(await inTeam.innerJoin('logins', 'logins.personId', 'people.id').select('people.id').execute()),
    withRole: idsOf(
      await inTeam.innerJoin('roleGrants', 'roleGrants.personId', 'people.id').select('people.id').execute(),
    ),
    withHiddenMoney: await peopleWithHiddenMoney(ctx, team.id, among),
  };
}

export function changedGuardians(before: Details, after: Details): number[] {
  const [was, is] = [before.guardianIds, after.guardianIds];
  return [...was.filter((id) => !is.includes(id)), ...is.filter((id) => !was.includes(id))];
}

export function isChanged(before: Details, after: Details): boolean {
  return DETAILS.some((key) => before[key] !== after[key]) || changedGuardians(before, after).length > 0;
}

export function storedDetails(roster: Roster, id: number): Details {
  return roster.people.get(id) ?? { ...BLANK, id };
}

/** What makes these details impossible, whoever enters them. */
export function detailProblems({ team, people }: Roster, after: Details): Problem[] {
  const problems = futureDateProblems('birthDate', after.birthDate, team.today);
  if (after.spouseId === after.id) problems.push({ code: 'linkToSelf', field: 'spouseId' });
  if (after.guardianIds.includes(after.id)) problems.push({ code: 'linkToSelf', field: 'guardianIds' });
  const spousesSpouse = after.spouseId === null ? null : (people.get(after.spouseId)?.spouseId ?? null);
  if (spousesSpouse !== null && spousesSpouse !== after.id)
    problems.push({ code: 'alreadyMarried', field: 'spouseId' });
  return problems;
}

/** What this caller may not change, because it would open someone's money or login. */
export function rightsProblems(ctx: Context, roster: Roster, after: Details): Problem[] {
  const before = storedDetails(roster, after.id);
  const mayOversee = ctx.can('team.oversee', roster.team.id);
  const problems: Problem[] = [];
  const guard = (field: string, opened: (number | null)[], linked: (number | null)[] = []): void => {
    if (opened.some((id) => id !== null && roster.withHiddenMoney.has(id)))
      problems.push({ code: 'opensHiddenMoney', field });
    else if (!mayOversee && ctx.actor.personId !== null && linked.includes(ctx.actor.personId))
      problems.push({ code: 'linkOwnRecord', field });
  };

  const guardians = changedGuardians(before, after);
  if (guardians.length > 0) guard('guardianIds', [after.id], [after.id, ...guardians]);
  if (before.spouseId !== after.spouseId)
    guard('spouseId', [after.id, before.spouseId, after.spouseId], [after.id, after.spouseId]);
  if (before.birthDate !== after.birthDate) guard('birthDate', [after.id]);
  if (before.email !== after.email && after.id > 0 && !roster.withLogin.has(after.id)) {
    // An invitation goes to this address, and opens the family's figures and the person's roles.
    const children = [...roster.people.values()].filter(({ guardianIds }) => guardianIds.includes(after.id));
    guard('email', [after.id, before.spouseId, ...children.map(({ id }) => id)]);
    if (roster.withRole.has(after.id) && !mayOversee) problems.push({ code: 'invitationOpensRole', field: 'email' });
  }
  return problems;
}
