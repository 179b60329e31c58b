import { displayName, PERSONAL_DETAILS } from '@ajour/shared-domain/people';
import { fold, sortKey } from '@ajour/shared-domain/text';
import { records } from '#platform/calls';
import type { Row } from '#platform/database';

export const people = records('people', {
  visibleTo: 'people.manage',
  audited: [...PERSONAL_DETAILS, 'clubId', 'spouseId', 'isArchived'],
});

type Person = Row<'people'>;

/** The columns that are derived from a person's name and number, for sorting and searching in SQL. */
export function searchColumns(
  person: Pick<Person, 'firstName' | 'lastName'> & Partial<Pick<Person, 'externalId'>>,
): Pick<Person, 'displayName' | 'sortKey' | 'searchText'> {
  const name = displayName(person);
  return { displayName: name, sortKey: sortKey(name), searchText: fold(`${name} ${person.externalId ?? ''}`) };
}
