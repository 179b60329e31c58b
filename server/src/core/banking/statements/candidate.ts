import type { IsoDate } from '@ajour/shared-domain/dates';
import type { Money } from '@ajour/shared-domain/money';
import type { EarlierRow, Line } from '#core/imports';
import type { HandEntered } from '#core/ledger';
import type { Flag } from '#platform/database';
import { isErased } from '../lines/erasure';
import type { StoredLine } from '../lines/lines';
import type { BatchLink } from '../lines/lump-sums';
import type { Comparable, Hash } from '../lines/same-line';
import type { Verdict } from '../routing/verdict';
import type { Batch, Movement, Nature, Source } from '../sources/source';
import type { Share } from '../tables';
import { payerKey } from '../words/words';

type DatedShare = Share & { date: IsoDate };

/** What is kept of a stored line once a movement has turned out to be that line. */
export type KnownLine = Pick<StoredLine, 'id' | 'importId' | 'accountId' | 'state' | 'layout' | 'amount'> & {
  isErased: boolean;
};

export function knownLine(line: StoredLine): KnownLine {
  const { id, importId, accountId, state, layout, amount } = line;
  return { id, importId, accountId, state, layout, amount, isErased: isErased(line) };
}

/** What the movements of one account in one file have in common. */
export interface FileTraits {
  source: Pick<Source, 'layout' | 'identityOf'>;
  hash: Hash;
  hashOf: Record<'payer' | 'text' | 'id', (written: string) => string> & { batch(batch: Batch): string };
}

/**
 * A file's movement on its way to becoming a line. Its hashes are worked out when they are asked for: a preview needs
 * them only where a stored line has the same day and amount, and a long file has no room to keep them.
 */
export class Candidate implements Comparable, BatchLink {
  readonly row: Line;
  readonly date: IsoDate;
  readonly amount: Money;
  readonly nature: Nature;
  readonly payer: string | null;
  readonly isPayerStated: Flag;
  readonly payerAccount: string | null;
  readonly text: string | null;
  readonly reference: string | null;
  readonly bankId: string | null;
  readonly time: string | null;
  readonly balance: Money | null;
  readonly fee: Money | null;
  /** The user wants it stored as new, duplicate or not. */
  readonly isForced: boolean;
  /** What the source read. Unlike `payer`, it does not change as members come and go, so the hash is of this. */
  private readonly payerAsRead: string | null;
  private readonly batch: Batch | undefined;
  /** The member whom the payer's name fits. */
  private readonly payerId: number | undefined;

  /** The stored line that it is. */
  same: KnownLine | undefined;
  /** The stored line that it cannot be told from. */
  twin: StoredLine | undefined;
  /** On a lump sum: the `batchHash` of the stored details that stand for it. */
  replacedBy: string | null = null;
  /** On a detail: the stored lump sum that it and the other details replace. */
  replaces: StoredLine | undefined;
  /** An earlier import's row that has no line, because its entry was deleted before lines were kept. */
  orphan: EarlierRow | undefined;
  /** Set on a line that is to be stored, or on a stored one that this import books. */
  verdict: Verdict<DatedShare> | undefined;
  /** For each share of the verdict, the hand entry that it confirms. */
  confirms: (HandEntered | undefined)[] | undefined;

  constructor(
    { row, facts, batch }: Movement,
    judged: Pick<Candidate, 'nature' | 'payer' | 'isForced'> & { payerId: number | undefined },
    private readonly file: FileTraits,
  ) {
    this.row = row;
    this.date = facts.date;
    this.amount = facts.amount;
    this.nature = judged.nature;
    this.payer = judged.payer;
    this.isPayerStated = facts.isPayerStated;
    this.payerAccount = facts.payerAccount;
    this.text = facts.text;
    this.reference = facts.reference;
    this.bankId = facts.bankId;
    this.time = facts.time;
    this.balance = facts.balance;
    this.fee = facts.fee;
    this.isForced = judged.isForced;
    this.payerAsRead = facts.payer;
    this.batch = batch;
    this.payerId = judged.payerId;
  }

  get layout(): string {
    return this.file.source.layout;
  }

  get fingerprint(): string {
    return this.file.hash([this.date, this.amount, this.file.source.identityOf(this.row)]);
  }

  /** As for a file of member numbers, so that a payment which was once retyped into one gets its warning. */
  get looseFingerprint(): string {
    const { date, amount, payerId, payerAsRead, bankId, file } = this;
    if (payerId !== undefined) return file.hash([date, amount, payerId, null]);
    return file.hash([date, amount, payerKey(payerAsRead ?? file.source.identityOf(this.row)), bankId]);
  }

  get payerHash(): string | null {
    return this.payerAsRead && this.file.hashOf.payer(this.payerAsRead);
  }

  get textHash(): string | null {
    return this.text && this.file.hashOf.text(this.text);
  }

  get idHash(): string | null {
    return this.bankId && this.file.hashOf.id(this.bankId);
  }

  get batchHash(): string | null {
    return this.batch ? this.file.hashOf.batch(this.batch) : null;
  }

  get batchTotal(): Money | null {
    return this.batch?.total ?? null;
  }

  get batchIdHash(): string | null {
    const bankId = this.batch?.bankId ?? null;
    return bankId && this.file.hashOf.id(bankId);
  }
}

export const sharesOf = ({ verdict }: Candidate): DatedShare[] => (verdict?.state === 'booked' ? verdict.shares : []);

/** Only a stored line of one of these amounts can be a movement, its twin, its lump sum or one of its details. */
export const amountsOf = (candidates: readonly Candidate[]): Set<Money> =>
  new Set(candidates.map(({ amount }) => amount).concat(candidates.flatMap(({ batchTotal }) => batchTotal ?? [])));
