import { type Shape, wordKey } from '#core/imports';
import { accountKey } from '../../accounts/account-numbers';
import { isFigure } from './cell-words';
import type { ColumnSample } from './column-sample';

/** The columns that say more about a movement than who paid what. Each counts only under a header that is certain. */
const HEADERS = {
  ownAccount:
    /^(auftragskonto|ibanauftragskonto|ibanbban|rekening(nummer)?|msnvipps(nummer|number)|(own)?account|egenkonto)$/,
  /** The two ends of a transfer. The sign says which is the account's own. */
  fromAccount: /^(frakonto|avsender(konto)?|fromaccount|rachunekzrodlowy|rachuneknadawcy|senderaccount)$/,
  toAccount: /^(tilkonto|mottaker(konto)?|toaccount|rachunekdocelowy)$/,
  payerAccount:
    /^(motkonto|tegenrekening(ibanbban|nummer)?|kontonummeriban|ibanzahlungsbeteiligter|gegenkonto|counterparty(account)?|payeraccount|numerkonta|nrrachunku|kundenstelefonnummer|customerphone(number)?)$/,
  reference: /^(kid|kidnummer|strukturertreferanse|structuredreference|creditorreference)$/,
  serial: /^(volgnr|volgnummer)$/,
  time: /^(tidspunkt|klokkeslett|time|timestamp|uhrzeit|tijd|godzina|hora)$/,
  fee: /^(gebyr|fee)$/,
};

export type DetailColumns = Partial<Record<keyof typeof HEADERS | 'balance', number>>;

export function detailColumnsOf(samples: readonly ColumnSample[]): DetailColumns {
  const named = Object.entries(HEADERS).map(([name, header]) => [
    name,
    samples.find((column) => header.test(wordKey(column.header)))?.index,
  ]);
  const balances = samples.filter((column) => column.meaning?.role === 'balance' && column.holds(isFigure));
  // Of an opening and a closing balance, the closing one stands last.
  return { ...Object.fromEntries(named), balance: balances.at(-1)?.index };
}

/** The number of the file's own account: the one that all its rows share, or else one that stands above the table. */
export function ownNumberOf(inRows: readonly string[], above: readonly Shape[]): string | null {
  const cells = above.flatMap(({ header }) => header.cells);
  const labelled = cells.filter((_, at) =>
    /^#?(konto(nummer|nr)?|girokonto|account( number)?|iban|numer rachunku|cuenta)\W*$/i.test(cells[at - 1] ?? ''),
  );
  const ibans = cells.flatMap((cell) => /\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?\d{1,3})?\b/.exec(cell)?.[0] ?? []);
  for (const found of [inRows, ibans, labelled]) {
    const numbers = found.filter((number) => accountKey(number) !== null);
    if (numbers.length > 0) return new Set(numbers.map(accountKey)).size === 1 ? (numbers[0] ?? null) : null;
  }
  return null;
}
