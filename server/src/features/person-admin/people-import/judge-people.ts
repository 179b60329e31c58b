import { displayName } from '@ajour/shared-domain/people';
import { ageProblems, detailProblems, isChanged, rightsProblems } from '#core/directory';
import { addressText, type Field, type Remark, type RemarkCode } from '#core/imports';
import type { Context } from '#platform/calls';
import type { PeopleFile } from './read-people';

/** The columns behind the fields that the roster's rules name. */
const COLUMN_OF: Record<string, Field> = {
  spouseId: 'spouseExternalId',
  guardianIds: 'guardianExternalIds',
  birthDate: 'birthDate',
  email: 'email',
};

/** Holds each row to the rules of the person form, and describes it for the preview. Returns what Complete does besides. */
export function judgePeople(ctx: Context, { roster, rows, clubs, newClubs }: PeopleFile): Remark[] {
  const inFile = new Map(rows.map(({ after }) => [after.id, after]));
  for (const { line, written, before, after } of rows) {
    const { firstName, lastName, externalId } = after;
    const isNumberNew = written.number === null && before.externalId === null;
    line.name = displayName(after);
    line.person = { firstName, lastName, externalId, isNumberNew, address: addressText(after), paid: null };
    if (after.clubId !== before.clubId && clubs.some(({ id, isArchived }) => isArchived && id === after.clubId))
      line.fail('clubIsArchived', 'club');
    for (const { code, field = '' } of [
      ...detailProblems(roster, after),
      ...rightsProblems(ctx, roster, after),
      ...ageProblems(roster, before, after, inFile),
    ]) {
      line.fail(code as RemarkCode, COLUMN_OF[field]);
    }
    if (line.outcome === 'error' || after.id < 0) continue;
    const isByNumber = written.number !== null && written.number === before.externalId;
    if (isChanged(before, after)) line.note(isByNumber ? 'personUpdated' : 'updatedByName');
  }
  return newClubs.size > 0 ? [{ code: 'newClubs', params: { clubs: [...newClubs.values()].join(', ') } }] : [];
}
