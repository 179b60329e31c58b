import { LRUCache } from 'lru-cache';
import { type EarlierRow, fingerprinter, type Line } from '#core/imports';
import type { HandEntered } from '#core/ledger';
import type { Context } from '#platform/calls';
import { groupBy } from '#platform/lists';
import type { Booking } from '../bookings/bookings';
import type { StoredLine } from '../lines/lines';
import type { BatchLink } from '../lines/lump-sums';
import { type Comparable, hashesOf, idHashOf, type Reader } from '../lines/same-line';
import type { Member } from '../routing/directory';
import { type Signs, signsIn } from '../routing/signs';
import type { Verdict } from '../routing/verdict';
import type { World } from '../routing/world';
import type { AccountPart } from '../sources/source';
import { payerKey } from '../words/words';
import { isFedPayout } from './feeds';

/** A file's movement on its way to becoming a line. */
export interface Candidate extends Comparable, BatchLink {
  row: Line;
  /** The user wants it stored as new, duplicate or not. */
  isForced: boolean;
  /** The stored line that it is. */
  same: StoredLine | undefined;
  /** The stored line that it cannot be told from. */
  twin: StoredLine | undefined;
  /** On a lump sum: the `batchHash` of the stored details that stand for it. */
  replacedBy: string | null;
  /** On a detail: the stored lump sum that it and the other details replace. */
  replaces: StoredLine | undefined;
  /** An earlier import's row that has no line, because its entry was deleted before lines were kept. */
  orphan: EarlierRow | undefined;
  /** Set on a line that is to be stored, or on a stored one that this import books. */
  verdict: Verdict | undefined;
  /** For each share of the verdict, the hand entry that it confirms. */
  confirms: (HandEntered | undefined)[] | undefined;
}

export function candidatesOf(
  ctx: Context,
  world: World,
  layout: string,
  { number, movements }: AccountPart,
): Candidate[] {
  const hash = fingerprinter(ctx, world.teamId);
  const hashed = new LRUCache<string, string>({ max: 30_000 });
  const hashOnce = (values: readonly unknown[]): string => {
    const key = values.join('\n');
    return hashed.get(key) ?? (hashed.set(key, hash(values)).get(key) as string);
  };
  // A value that several rows share is something that the payer or the bank wrote, and no id.
  const withIds = movements.filter(({ facts }) => facts.bankId !== null);
  for (const alike of groupBy(withIds, ({ facts }) => `${facts.bankId} ${facts.date} ${facts.amount}`).values())
    if (alike.length > 1) for (const { facts } of alike) facts.bankId = null;
  return movements.map(({ row, facts, identity, batch }) => {
    const { date, amount, payer, bankId } = facts;
    const { member, name } = world.payers.read(facts);
    // A member may well name the provider in a message, to say why they pay by bank.
    const nature = !member && isFedPayout(world.feeds, facts) ? 'payout' : facts.nature;
    row.fingerprints = {
      fingerprint: hash([date, amount, identity]),
      // As for a file of member numbers, so that a payment which was once retyped into one gets its warning.
      looseFingerprint: hash([date, amount, member?.id ?? payerKey(payer ?? identity), member ? null : bankId]),
    };
    // The hashes are of what the source read, which does not change as members come and go.
    const { payerHash, textHash, idHash } = hashesOf(facts, hashOnce);
    row.payer = facts.isPayerStated ? payer : name;
    // Taking in a row that would be set aside says that it is a payment, or its refund.
    const isTakenIn = row.overrule === 'import' && nature !== 'payment' && nature !== 'refund';

    // Every field is named here. An object that is spread together from this many takes five times the memory.
    return {
      date,
      amount,
      nature: isTakenIn ? (amount < 0 ? 'refund' : 'payment') : nature,
      payer: row.payer,
      isPayerStated: facts.isPayerStated,
      payerAccount: facts.payerAccount,
      text: facts.text,
      reference: facts.reference,
      bankId,
      time: facts.time,
      balance: facts.balance,
      fee: facts.fee,
      layout,
      payerHash,
      textHash,
      idHash,
      batchHash: batch ? hashOnce(['batch', number, batch.key, batch.total]) : null,
      batchTotal: batch?.total ?? null,
      batchIdHash: batch?.bankId === bankId ? idHash : idHashOf(batch?.bankId ?? null, hashOnce),
      row,
      isForced: row.overrule === 'import' && !isTakenIn,
      same: undefined,
      twin: undefined,
      replacedBy: null,
      replaces: undefined,
      orphan: undefined,
      verdict: undefined,
      confirms: undefined,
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
