import { ageOn } from '@ajour/shared-domain/dates';
import type { MoveInResult, ProposedFamily } from '@ajour/shared-domain/imports';
import { ADULT_AGE, displayName } from '@ajour/shared-domain/people';
import { addressText, type MemberList, roleNamed } from '#core/imports';
import type { PeopleFile, PersonRow } from '#features/person-admin';
import type { Context } from '#platform/calls';
import { groupBy } from '#platform/lists';
import { familyAmong, type Resident } from './household';

type Member = Resident & PersonRow;

/** A list without birth dates may have ages, or years of birth. */
function ageOf({ line, after }: PersonRow, today: string): number | null {
  const written = /^\d{1,4}$/.test(line.text('age')) ? Number(line.text('age')) : null;
  return (
    ageOn(today, after.birthDate) ??
    (written !== null && written > 1900 ? Number(today.slice(0, 4)) - written : written)
  );
}

/** Where the list has no addresses or blocks, its roles can still tell: a family's adults come first, and then its children. */
function householdsOf(members: readonly Member[], list: MemberList): Member[][] {
  let run = 0;
  const keys = new Map(
    members.map((member, index) => {
      const above = members[index - 1];
      const followsFamily =
        member.role === 'parent' &&
        above?.role !== 'head' &&
        (above?.role !== 'parent' || above.after.lastName !== member.after.lastName);
      if (!member.role || !above?.role || member.role === 'head' || followsFamily) run += 1;
      return [member, list.home(member.line).household ?? run];
    }),
  );
  return [...groupBy(members, (member) => keys.get(member)).values()];
}

const shown = ({ line, after, age }: Member): ProposedFamily['adults'][number] => ({
  line: line.number,
  name: displayName(after),
  age,
});

/**
 * Links the families that the list shows, but for those whom the user took apart. No link that exists is replaced, and
 * none is proposed between people who have both moved in before, so a family that was taken apart stays apart.
 */
export function proposeFamilies(
  ctx: Context,
  list: MemberList,
  { roster, rows }: PeopleFile,
  movedBefore: ReadonlySet<number>,
): Pick<MoveInResult, 'families' | 'minorsAlone'> {
  const { team, withHiddenMoney } = roster;
  const apart = new Set(list.options.apart);
  const members = rows.map(
    (row): Member => ({
      ...row,
      age: ageOf(row, team.today),
      role: roleNamed(row.line.text('role')),
      isInClub: row.after.clubId !== null,
    }),
  );
  const mayLink = (...pair: Member[]): boolean =>
    pair.some(({ after }) => !movedBefore.has(after.id)) &&
    pair.every(({ after }) => after.id !== ctx.actor.personId || ctx.can('team.oversee', team.id));
  const isHidden = ({ after }: Member): boolean => withHiddenMoney.has(after.id);
  const isTogether = ({ line }: Member): boolean => !apart.has(line.number);

  const families = householdsOf(members, list).flatMap((household): ProposedFamily[] => {
    const { adults, children: minors } = familyAmong(household);
    const [one, other] = adults;
    if (!one) return [];
    const areFree = adults.every((adult) => adult.after.spouseId === null && !isHidden(adult));
    const marries = other !== undefined && areFree && mayLink(one, other);
    if (other && !areFree && one.after.spouseId !== other.after.id) return [];
    const children = minors.filter(
      (child) =>
        child.after.guardianIds.length === 0 && !isHidden(child) && adults.every((adult) => mayLink(adult, child)),
    );
    if (!marries && children.length === 0) return [];

    const parents = adults.filter(isTogether);
    if (marries && parents.length === 2) [one.after.spouseId, other.after.spouseId] = [other.after.id, one.after.id];
    for (const child of children.filter(isTogether)) child.after.guardianIds = parents.map(({ after }) => after.id);
    return [
      {
        address: addressText(one.after),
        adults: parents.map(shown),
        children: children.filter(isTogether).map(shown),
        apart: [...adults, ...children].filter((member) => !isTogether(member)).map(shown),
      },
    ];
  });
  const minorsAlone = members.filter(
    ({ age, after }) => (age ?? ADULT_AGE) < ADULT_AGE && after.guardianIds.length === 0,
  );
  return { families, minorsAlone: minorsAlone.map(shown) };
}
