import { ADULT_AGE } from '@ajour/shared-domain/people';
import type { FamilyRole } from '#core/imports';

export interface Resident {
  age: number | null;
  role: FamilyRole | undefined;
  isInClub: boolean;
}

/** More people at one address are a block of flats or a home, and no family. */
const LARGEST_FAMILY = 14;
const GENERATION = 18;
const YOUNGEST_PARENT = 15;
/** Two younger adults at one address are more often siblings or flatmates. */
const YOUNGEST_SPOUSE = 21;
const OLDEST_CHILD_AT_HOME = 29;
const WIDEST_AGE_GAP = 25;

const gap = (one: Resident, other: Resident): number =>
  one.age === null || other.age === null ? 0 : one.age - other.age;
const isSaidAdult = ({ role }: Resident): boolean => role === 'head' || role === 'parent';

/** With no age to go by, a child is someone whom the list calls so, or who is in a youth club. */
function isMinor({ age, role, isInClub }: Resident): boolean {
  return age === null ? role === 'child' || (role === undefined && isInClub) : age < ADULT_AGE;
}

function couldBeParents<R extends Resident>(residents: readonly R[]): R[] {
  const grown = residents.filter((one) => !isMinor(one) && one.role !== 'child' && one.role !== 'relative');
  const said = grown.filter(isSaidAdult);
  if (said.length >= 2) return said;
  const isChildAtHome = (one: R): boolean =>
    !isSaidAdult(one) &&
    (one.age ?? Infinity) <= OLDEST_CHILD_AT_HOME &&
    grown.some((other) => gap(other, one) >= GENERATION);
  const adults = grown.filter((one) => !isChildAtHome(one));
  if (adults.length < 3) return adults;
  // Of three adults, one may be a grandparent.
  const [oldest, ...rest] = adults.toSorted((one, other) => gap(other, one)) as [R, ...R[]];
  return rest.every((other) => gap(oldest, other) >= GENERATION) ? adults.filter((one) => one !== oldest) : adults;
}

function areCouple(one: Resident, other: Resident): boolean {
  if (isSaidAdult(one) && isSaidAdult(other)) return true;
  return (
    Math.abs(gap(one, other)) <= WIDEST_AGE_GAP && [one, other].every(({ age }) => (age ?? Infinity) >= YOUNGEST_SPOUSE)
  );
}

/** The one or two adults who head a household, and their children under 18. In doubt there are none, since a link opens someone's figures. */
export function familyAmong<R extends Resident>(residents: readonly R[]): { adults: R[]; children: R[] } {
  const adults = residents.length > LARGEST_FAMILY ? [] : couldBeParents(residents);
  const [one, other, third] = adults;
  if (!one || third || (other && !areCouple(one, other))) return { adults: [], children: [] };
  const couldBeTheirs = (child: R): boolean =>
    adults.some(
      (adult) => isSaidAdult(adult) || adult.age === null || child.age === null || gap(adult, child) >= YOUNGEST_PARENT,
    );
  return {
    adults,
    children: residents.filter((child) => isMinor(child) && child.role !== 'relative' && couldBeTheirs(child)),
  };
}
