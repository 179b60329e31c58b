import type { Problem } from '@ajour/shared-domain/api';
import { ageOn } from '@ajour/shared-domain/dates';
import { ADULT_AGE } from '@ajour/shared-domain/people';
import { type Details, type Roster, storedDetails } from './roster';

/**
 * A change may make no minor a guardian or a spouse, by a link or by a birth date. A link that is
 * stored already stops no other change, and someone without a birth date is not taken for a minor.
 */
export function ageProblems(
  roster: Roster,
  before: Details,
  after: Details,
  alsoChanged?: ReadonlyMap<number, Details>,
): Problem[] {
  const isMinor = ({ birthDate }: Details): boolean => (ageOn(roster.team.today, birthDate) ?? ADULT_AGE) < ADULT_AGE;
  const isMinorId = (id: number): boolean => isMinor(alsoChanged?.get(id) ?? storedDetails(roster, id));
  const becomesMinor = isMinor(after) && !isMinor(before);
  const problems: Problem[] = [];

  if (after.guardianIds.some((id) => !before.guardianIds.includes(id) && isMinorId(id)))
    problems.push({ code: 'guardianIsMinor', field: 'guardianIds' });
  const hasWard = (): boolean => [...roster.people.values()].some(({ guardianIds }) => guardianIds.includes(after.id));
  if (becomesMinor && before.id > 0 && hasWard()) problems.push({ code: 'guardianIsMinor', field: 'birthDate' });

  if (after.spouseId === null) return problems;
  if (after.spouseId !== before.spouseId && (isMinor(after) || isMinorId(after.spouseId)))
    problems.push({ code: 'spouseIsMinor', field: 'spouseId' });
  else if (becomesMinor) problems.push({ code: 'spouseIsMinor', field: 'birthDate' });
  return problems;
}
