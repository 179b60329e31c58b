import type { WaitingReason } from '@ajour/shared-domain/banking';
import { ageOn, contains, type IsoDate } from '@ajour/shared-domain/dates';
import type { Pledge } from '#core/ledger';
import { groupBy } from '#platform/lists';
import { CHURCH, isSamePlace, type Place, shareOf } from '../accounts/served';
import type { LineFacts } from '../sources/source';
import type { Share } from '../tables';
import type { Member } from './directory';
import type { Signs } from './signs';
import type { World } from './world';

/** Whoever pays a twelfth of 10,000 rounds it to a whole krone or euro. */
const ROUNDING = 100;

export function pledgesOn(world: World, { id }: Member, date: IsoDate): (Pledge & Place)[] {
  return world.pledges.get(id)?.filter((pledge) => contains(pledge, date)) ?? [];
}

/** What the person is expected to pay each time, per target, and for several targets in one ledger together. */
export function instalmentsOf(world: World, member: Member, date: IsoDate): (Place & { amount: number })[] {
  const each = pledgesOn(world, member, date).map(({ ledger, clubId, amount, instalments }) => ({
    ledger,
    clubId,
    amount: amount / instalments,
  }));
  const together = [...groupBy(each, ({ clubId }) => clubId).values()].filter(({ length }) => length > 1);
  return [
    ...each,
    ...together.map((alike) => ({
      ...(alike[0] as Place),
      amount: alike.reduce((total, { amount }) => total + amount, 0),
    })),
  ];
}

export const isAbout = (expected: number, amount: number): boolean => Math.abs(expected - Math.abs(amount)) < ROUNDING;

/** The ledgers in which the line's amount is the person's instalment. */
export function instalmentPlaces(
  world: World,
  member: Member,
  { date, amount }: Pick<LineFacts, 'date' | 'amount'>,
): Place[] {
  return instalmentsOf(world, member, date).filter((instalment) => isAbout(instalment.amount, amount));
}

/** The served ledgers that could take the person's money: the church, their club, and a former one with their target. */
export function openPlaces(world: World, member: Member, date: IsoDate): Place[] {
  const clubIds = new Set([member.clubId, ...pledgesOn(world, member, date).map(({ clubId }) => clubId)]);
  const inClubs = [...clubIds].flatMap((clubId): Place[] => (clubId === null ? [] : [{ ledger: 'club', clubId }]));
  return [CHURCH, ...inClubs].filter((place) => world.takes(place, member, date));
}

const among = (places: readonly Place[], wanted: readonly Place[]): Place[] =>
  places.filter((place) => wanted.some((other) => isSamePlace(place, other)));

/** Which ledger and fund a payment for this person goes to, or why that cannot be told. */
export function shareFor(
  world: World,
  member: Member,
  line: Pick<LineFacts, 'date' | 'amount'>,
  signs: Signs,
): Share | WaitingReason {
  const open = openPlaces(world, member, line.date);
  const isForChurch = signs.funds.length > 0 || signs.isTithe;
  const asked = [
    ...(isForChurch ? [CHURCH] : []),
    ...signs.clubIds.map((clubId): Place => ({ ledger: 'club', clubId })),
  ];
  if (asked.length > 1 || signs.funds.length > 1) return 'whichLedger';
  const possible = asked.length > 0 ? among(open, asked) : open;
  if (possible.length === 0) return 'notServed';

  const pledged = among(possible, pledgesOn(world, member, line.date));
  const isChild = (ageOn(line.date, member.birthDate) ?? 18) < 18;
  const [place] =
    [possible, pledged, among(possible, instalmentPlaces(world, member, line))].find(({ length }) => length === 1) ??
    (isChild && pledged.length === 0 && possible.length === 2 ? possible.slice(1) : []);
  return place ? shareOf(member.id, place, line.amount, signs.funds[0]?.id) : 'whichLedger';
}
