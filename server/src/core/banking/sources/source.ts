import type { IsoDate, Period } from '@ajour/shared-domain/dates';
import type { Money } from '@ajour/shared-domain/money';
import type { Line, Remark, Sheet } from '#core/imports';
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
  batch?: Batch | undefined;
}

/** The lump sum that a movement is a detail of, which another file may show as one line. */
export interface Batch {
  /** The bank's id of the lump sum, if it has one. */
  bankId: string | null;
  /** The same for all the details of one lump sum. */
  key: string;
  date: IsoDate;
  total: Money;
}

/** The days that one statement covers, with the bank's balance before and after them where it gives those. */
export interface Coverage extends Period {
  opening: Money | null;
  closing: Money | null;
}

/** What a file holds of one account. */
export interface AccountPart {
  kind: 'bank' | 'vipps';
  number: string | null;
  /** A name to suggest for the account. */
  name: string | null;
  /** Why this account's movements cannot be imported, if anything speaks against it. */
  fault?: Remark | undefined;
  /** What deserves a warning, such as balances that the movements do not explain. */
  notices: Remark[];
  coverage: Coverage[];
  movements: Movement[];
}

/** A file of movements. */
export interface Source extends Sheet {
  /** Equal for files whose ids, times and balances can be compared. */
  readonly layout: string;
  /** Also gives each row that is no movement its outcome. */
  parts(): AccountPart[];
  /** What makes two rows the same on the unnamed account. Released fingerprints are made of it, so it never changes. */
  identityOf(row: Line): string;
  /** Keeps what the user taught Ajour about reading the file. */
  remember(db: Db, teamId: number): Promise<void>;
}

export const isSource = (sheet: Sheet): sheet is Source => sheet.statement !== undefined;

/** From the first line's day to the last one's. */
export function periodOf(lines: readonly { date: IsoDate }[]): Period {
  const dates = [...new Set(lines.map(({ date }) => date))].sort();
  return { from: dates[0] ?? '2000-01-01', to: dates.at(-1) ?? '2000-01-01' };
}
