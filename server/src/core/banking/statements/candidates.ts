import { LRUCache } from 'lru-cache';
import { fingerprinter } from '#core/imports';
import type { Context } from '#platform/calls';
import { groupBy } from '#platform/lists';
import type { Booking } from '../bookings/bookings';
import { type Comparable, HASHED_AS, type Hash, type Reader } from '../lines/same-line';
import type { Member } from '../routing/directory';
import { type Signs, signsIn } from '../routing/signs';
import type { World } from '../routing/world';
import type { AccountPart, Batch, Source } from '../sources/source';
import { MOST_REMEMBERED, remembering } from '../words/remembering';
import { Candidate, type FileTraits } from './candidate';
import { isFedPayout } from './feeds';

function hashers(hash: Hash, accountNumber: string | null): FileTraits['hashOf'] {
  const hashing = (valuesOf: (written: string) => string[]): ((written: string) => string) =>
    remembering((written) => hash(valuesOf(written)));
  return {
    payer: hashing(HASHED_AS.payer),
    text: hashing(HASHED_AS.text),
    id: hashing(HASHED_AS.id),
    batch: remembering(({ key, total }: Batch) => hash(['batch', accountNumber, key, total])),
  };
}

/** Takes the movements out of the part, so that a long file's are not in memory twice from here on. */
export function takeCandidates(ctx: Context, world: World, source: Source, part: AccountPart): Candidate[] {
  const movements = part.movements.splice(0);
  const hash = fingerprinter(ctx, world.teamId);
  const file = { source, hash, hashOf: hashers(hash, part.number) };
  // A value that several rows share is something that the payer or the bank wrote, and no id.
  const withIds = movements.filter(({ facts }) => facts.bankId !== null);
  for (const alike of groupBy(withIds, ({ facts }) => `${facts.bankId} ${facts.date} ${facts.amount}`).values())
    if (alike.length > 1) for (const { facts } of alike) facts.bankId = null;
  return movements.map((movement) => {
    const { row, facts } = movement;
    const { amount, payer } = facts;
    const { member, name } = world.payers.read(facts);
    // A member may well name the provider in a message, to say why they pay by bank.
    const nature = !member && isFedPayout(world.feeds, facts) ? 'payout' : facts.nature;
    row.payer = facts.isPayerStated ? payer : name;
    // Taking in a row that would be set aside says that it is a payment, or its refund.
    const isTakenIn = row.overrule === 'import' && nature !== 'payment' && nature !== 'refund';
    const takenAs = amount < 0 ? 'refund' : 'payment';
    const isForced = row.overrule === 'import' && !isTakenIn;
    const judged = { nature: isTakenIn ? takenAs : nature, payer: row.payer, payerId: member?.id, isForced } as const;
    const candidate = new Candidate(movement, judged, file);
    row.fingerprints = candidate;
    return candidate;
  });
}

export function readerFor(world: World, bookings: ReadonlyMap<number | null, readonly Booking[]>): Reader {
  const bookedFor = (line: Comparable & { id?: number }): Member[] =>
    line.payerHash === null && line.payer === null && line.layout === null
      ? (bookings.get(line.id ?? 0) ?? []).flatMap(({ personId }) => world.directory.byId.get(personId ?? 0) ?? [])
      : [];
  const signs = new LRUCache<Comparable, Signs>({ max: MOST_REMEMBERED, memoMethod: (line) => signsIn(line, world) });
  return {
    payerOf: (line) => signs.memo(line).payer,
    namedIn: (line) => [...signs.memo(line).numbered, ...signs.memo(line).named],
    bookedFor,
  };
}
