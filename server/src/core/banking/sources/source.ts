import type { IsoDate } from '@ajour/shared-domain/dates';
import type { Money } from '@ajour/shared-domain/money';
import type { Line, Sheet } from '#core/imports';
import type { Db, Flag } from '#platform/database';

/** What the source says of a movement, besides its sign. Only a `payment` or a `refund` is booked by itself. */
export type Nature = 'payment' | 'refund' | 'outgoing' | 'fee' | 'payout' | 'return' | 'unknownStatus' | 'unknownType';

/** One movement on an account, as far as its source gives it. Every format yields this and knows nothing of members. */
export interface LineFacts {
  date: IsoDate;
  amount: Money;
  nature: Nature;
  payer: string | null;
  /** 0 where the payer is only a likely run of words in the text. */
  isPayerStated: Flag;
  /** The payer's account or phone. */
  payerAccount: string | null;
  /** Several fields are parted by ` · `. */
  text: string | null;
  /** A field for the payment reference, such as a KID. */
  reference: string | null;
  bankId: string | null;
  time: string | null;
  balance: Money | null;
  fee: Money | null;
}

export interface Movement {
  /** The file's row, which shows in the preview what becomes of the movement. */
  row: Line;
  facts: LineFacts;
  /** What makes two rows the same on the unnamed account. Released fingerprints are made of it, so it never changes. */
  identity: string;
}

/** A file of movements on one account. */
export interface Source extends Sheet {
  /** Equal for files whose ids, times and balances can be compared. */
  readonly layout: string;
  /** What the file says of its own account. */
  readonly account: { kind: 'bank' | 'vipps'; number: string | null; name: string | null };
  /** Also gives each row that is no movement its outcome. */
  movements(): Movement[];
  /** Keeps what the user taught Ajour about reading the file. */
  remember(db: Db, teamId: number): Promise<void>;
}

export const isSource = (sheet: Sheet): sheet is Source => sheet.statement !== undefined;
