import type { Directory, Member, NameHit } from './directory';
import { labelledNumbers } from './member-numbers';
import { payerKey, wordsOf } from './words';

export interface PaymentText {
  payer: string | null;
  /** False where the payer is only a likely run of words in the text. */
  isPayerCertain: boolean;
  /** Every cell of free text. */
  texts: readonly string[];
  /** Those that the payer wrote. */
  messages: readonly string[];
  reference: string | null;
}

/** Whom each remembered payer pays for, by `payerKey`. */
export type Memory = ReadonlyMap<string, number>;

/** Everything in a payment that points to someone. */
export interface Signs {
  remembered: Member | undefined;
  numbered: readonly Member[];
  inPayer: readonly NameHit[];
  /** Other people's full names. */
  inText: readonly NameHit[];
  /** The payer's children whose first name is in the text. */
  wards: Member[];
}

export function membersOf(hits: readonly NameHit[]): readonly Member[] {
  return gather(hits, ({ members }) => members);
}

/** As `flatMap`, which is several times slower, for what runs on every row. */
function gather<Item, Found>(items: readonly Item[], find: (item: Item) => readonly Found[]): readonly Found[] {
  return items.reduce<readonly Found[]>(
    (found, item) => (found.length > 0 ? found.concat(find(item)) : find(item)),
    [],
  );
}

export function signsIn({ payer, texts, messages }: PaymentText, directory: Directory, memory: Memory): Signs {
  const numbers = messages.filter((message) => /^(?=\S*$)\D*\d/.test(message)).concat(gather(texts, labelledNumbers));
  const inPayer = payer ? directory.namesIn(payer) : [];
  const wards = gather(membersOf(inPayer), (member) => directory.wardsOf(member));
  const words = wards.length > 0 ? gather(texts, wordsOf) : [];
  return {
    remembered: payer && memory.size > 0 ? directory.byId.get(memory.get(payerKey(payer)) ?? 0) : undefined,
    numbered: gather(numbers, (number) => directory.numbered(number)),
    inPayer,
    inText: gather(texts, (text) => directory.namesIn(text)),
    wards: wards.filter(({ firstName }) => words.includes(wordsOf(firstName)[0] ?? '')),
  };
}
