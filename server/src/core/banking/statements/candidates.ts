import { LRUCache } from 'lru-cache';
import { type EarlierRow, fingerprinter, type Line } from '#core/imports';
import type { HandEntered } from '#core/ledger';
import type { Context } from '#platform/calls';
import type { Booking } from '../bookings/bookings';
import type { StoredLine } from '../lines/lines';
import { type Comparable, hashesOf, type Reader } from '../lines/same-line';
import type { Member } from '../routing/directory';
import { type Signs, signsIn } from '../routing/signs';
import type { Verdict } from '../routing/verdict';
import type { World } from '../routing/world';
import type { Movement } from '../sources/source';
import { payerKey } from '../words/words';

/** A file's movement on its way to becoming a line. */
export interface Candidate extends Comparable {
  row: Line;
  /** The user wants it stored as new, duplicate or not. */
  isForced: boolean;
  /** The stored line that it is. */
  same?: StoredLine;
  /** The stored line that it cannot be told from. */
  twin?: StoredLine;
  /** An earlier import's row that has no line, because its entry was deleted before lines were kept. */
  orphan?: EarlierRow;
  /** Set on a line that is to be stored, or on a stored one that this import books. */
  verdict?: Verdict;
  /** For each share of the verdict, the hand entry that it confirms. */
  confirms?: (HandEntered | undefined)[];
}

export function candidatesOf(ctx: Context, world: World, layout: string, movements: readonly Movement[]): Candidate[] {
  const hash = fingerprinter(ctx, world.teamId);
  const hashed = new LRUCache<string, string>({
    max: 30_000,
    memoMethod: (values) => hash(JSON.parse(values) as unknown[]),
  });
  return movements.map(({ row, facts, identity }) => {
    const { date, amount, payer, bankId, nature } = facts;
    const { member, name } = world.payers.read(facts);
    row.fingerprints = {
      fingerprint: hash([date, amount, identity]),
      // As for a file of member numbers, so that a payment which was once retyped into one gets its warning.
      looseFingerprint: hash([date, amount, member?.id ?? payerKey(payer ?? identity), member ? null : bankId]),
    };
    // The hashes are of what the source read, which does not change as members come and go.
    const hashes = hashesOf(facts, (values) => hashed.memo(JSON.stringify(values)));
    row.payer = facts.isPayerStated ? payer : name;
    // Taking in a row that would be set aside says that it is a payment, or its refund.
    const isTakenIn = row.overrule === 'import' && nature !== 'payment' && nature !== 'refund';

    return {
      ...facts,
      ...hashes,
      row,
      layout,
      isForced: row.overrule === 'import' && !isTakenIn,
      payer: row.payer,
      nature: isTakenIn ? (amount < 0 ? 'refund' : 'payment') : nature,
    };
  });
}

export function readerFor(world: World, bookings: ReadonlyMap<number | null, readonly Booking[]>): Reader {
  const bookedFor = (line: Comparable & { id?: number }): Member[] =>
    line.payerHash === null && line.payer === null && line.layout === null
      ? (bookings.get(line.id ?? 0) ?? []).flatMap(({ personId }) => world.directory.byId.get(personId ?? 0) ?? [])
      : [];
  const signs = new Map<Comparable, Signs>();
  const signsOf = (line: Comparable): Signs =>
    signs.get(line) ?? (signs.set(line, signsIn(line, world)).get(line) as Signs);
  return {
    payerOf: (line) => signsOf(line).payer,
    namedIn: (line) => [...signsOf(line).numbered, ...signsOf(line).named],
    bookedFor,
  };
}
