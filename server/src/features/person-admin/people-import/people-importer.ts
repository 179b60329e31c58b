import { peopleImport } from '@ajour/shared-domain/imports';
import { displayName } from '@ajour/shared-domain/people';
import { nameKey } from '@ajour/shared-domain/text';
import {
  ageProblems,
  clubsOf,
  detailProblems,
  findPeople,
  isChanged,
  loadAliases,
  loadRoster,
  rightsProblems,
} from '#core/directory';
import { type Field, type Importer, type RemarkCode, teamScope } from '#core/imports';
import { checkMemberNumbers } from './member-numbers';
import { readPeople } from './read-people';
import { storePeople } from './store-people';

const OPTIONAL: Field[] = ['birthDate', 'email', 'cellPhone', 'club', 'spouseExternalId', 'guardianExternalIds'];

/** The columns behind the fields that the roster's rules name. */
const COLUMN_OF: Record<string, Field> = {
  spouseId: 'spouseExternalId',
  guardianIds: 'guardianExternalIds',
  birthDate: 'birthDate',
  email: 'email',
};

export const peopleImporter: Importer = {
  calls: peopleImport,
  visibleTo: 'people.manage',
  columns: { required: [['firstName'], ['lastName']], optional: ['externalId', ...OPTIONAL] },

  scope: teamScope,

  exampleFields: ['externalId', 'firstName', 'lastName', ...OPTIONAL],
  // Someone without a member number would be added again, so the example leaves them out.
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
    const roster = await loadRoster(ctx, team);
    const aliases = await loadAliases(ctx, team.id);
    const clubs = await clubsOf(ctx, { teamId: team.id });
    const { rows, newClubs } = readPeople(sheet, roster, clubs, ctx.can('team.manage', team.id), aliases);
    checkMemberNumbers(roster, rows);
    const names = new Set(
      [...roster.people.values()]
        .filter(({ id }) => roster.reachable.has(id))
        .map((person) => nameKey(displayName(person))),
    );

    const inFile = new Map(rows.map(({ after }) => [after.id, after]));
    for (const { line, before, after } of rows) {
      line.name = displayName(after);
      if (after.clubId !== before.clubId && clubs.some(({ id, isArchived }) => isArchived && id === after.clubId))
        line.fail('clubIsArchived', 'club');
      for (const { code, field = '' } of [
        ...detailProblems(roster, after),
        ...rightsProblems(ctx, roster, after),
        ...ageProblems(roster, before, after, inFile),
      ]) {
        line.fail(code as RemarkCode, COLUMN_OF[field]);
      }
      if (line.outcome === 'error') continue;
      if (after.id > 0 && isChanged(before, after)) line.note('personUpdated');
      else if (after.id > 0) line.leaveUnbooked('duplicate', 'personUnchanged');
      else if (!after.externalId && names.has(nameKey(line.name)))
        line.note('namesake', undefined, { name: line.name });
    }

    return {
      notices: newClubs.size > 0 ? [{ code: 'newClubs', params: { clubs: [...newClubs.values()].join(', ') } }] : [],
      book: () =>
        storePeople(
          ctx,
          team,
          rows.filter(({ line }) => line.outcome === 'import'),
          newClubs,
        ),
    };
  },
};
