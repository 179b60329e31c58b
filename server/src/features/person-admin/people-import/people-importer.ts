import { peopleImport } from '@ajour/shared-domain/imports';
import { findPeople, isChanged } from '#core/directory';
import { type Field, type Importer, type MemberList, teamScope } from '#core/imports';
import { judgePeople } from './judge-people';
import { readPeople } from './read-people';
import { storePeople } from './store-people';

const DETAILS: Field[] = ['birthDate', 'email', 'cellPhone', 'club', 'spouseExternalId', 'guardianExternalIds'];

/** What any list can say of a person. */
export const PERSON_FIELDS: readonly Field[] = [
  'name',
  'firstName',
  'lastName',
  'externalId',
  ...DETAILS,
  'address1',
  'houseNumber',
  'postalCode',
  'city',
  'country',
  'namePrefix',
  'secondLastName',
];

export const peopleImporter: Importer = {
  calls: peopleImport,
  visibleTo: 'people.manage',
  columns: { required: [], optional: PERSON_FIELDS },

  scope: teamScope,

  exampleFields: ['externalId', 'firstName', 'lastName', ...DETAILS],
  // Someone without a member number could be added again, so the example leaves them out.
  async example(ctx, { team }) {
    const { rows } = await findPeople(ctx, { teamIds: [team.id] });
    const numbers = new Map(rows.map(({ personId, externalId }) => [personId, externalId]));
    const numbersOf = (ids: (number | null)[]): string => ids.flatMap((id) => numbers.get(id ?? 0) ?? []).join(' ');
    return rows.flatMap(({ externalId, firstName, lastName, ...person }) =>
      externalId
        ? {
            externalId,
            firstName,
            lastName,
            birthDate: person.birthDate ?? '',
            email: person.email ?? '',
            cellPhone: person.cellPhone ?? '',
            club: person.clubName ?? '',
            spouseExternalId: numbersOf([person.spouseId]),
            guardianExternalIds: numbersOf(person.guardianIds),
          }
        : [],
    );
  },

  async plan(ctx, { team }, sheet) {
    const file = await readPeople(ctx, team, sheet as MemberList);
    const notices = judgePeople(ctx, file);
    for (const { line, before, after } of file.rows)
      if (line.outcome === 'import' && !isChanged(before, after)) line.leaveUnbooked('duplicate', 'personUnchanged');
    return { notices, book: async (ctx) => void (await storePeople(ctx, file)) };
  },
};
