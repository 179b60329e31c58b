import type { Download, Problem } from '@ajour/shared-domain/api';
import { addMonths, type IsoDate } from '@ajour/shared-domain/dates';
import { toAmount } from '@ajour/shared-domain/money';
import { fold } from '@ajour/shared-domain/text';
import iconv from 'iconv-lite';
import { refuseAny } from '#platform/refusals';
import { FORMULA_START } from '#platform/wording';
import { DATEV_COLUMNS } from './datev-columns';
import type { FileOptions } from './files';
import { missingIn, type ShownRow } from './rows';

const TEXT_LENGTH = 60;

function yearStartOf({ fromDate, yearStartMonth }: FileOptions): IsoDate {
  const start = `${fromDate.slice(0, 4)}-${String(yearStartMonth ?? 1).padStart(2, '0')}-01`;
  return start <= fromDate ? start : addMonths(start, -12);
}

export function datevProblems(rows: readonly ShownRow[], options: FileOptions): Problem[] {
  const missing = missingIn(rows);
  const numbers = new Set(rows.flatMap(({ debitAccount, creditAccount }) => [debitAccount, creditAccount]));
  const unfit = [...numbers].filter((number) => number && !/^\d{1,9}$/.test(number));
  const problems: (Problem | false)[] = [
    !options.adviser && { code: 'required', field: 'adviser' },
    !options.client && { code: 'required', field: 'client' },
    // A row's date has no year.
    options.toDate >= addMonths(yearStartOf(options), 12) && { code: 'datevOneYear' },
    missing.length > 0 && { code: 'numbersMissing', params: { names: missing.join(', ') } },
    unfit.length > 0 && { code: 'datevDigitsOnly', params: { numbers: unfit.join(', ') } },
  ];
  return problems.filter((problem) => problem !== false);
}

/** Windows-1252 lacks most Polish letters, which lose their marks rather than become question marks. */
function quoted(text: string): string {
  const plain = text
    .replace(/\s+/g, ' ')
    .replace(/[\u0100-\u017f]/g, (letter) =>
      letter === letter.toLowerCase() ? fold(letter) : fold(letter).toUpperCase(),
    );
  return `"${(FORMULA_START.test(plain) ? `'${plain}` : plain).slice(0, TEXT_LENGTH).replaceAll('"', '""')}"`;
}

export function datevFile(name: string, rows: readonly ShownRow[], options: FileOptions, now: Date): Download {
  refuseAny(datevProblems(rows, options));
  const { adviser, client, accountLength, fromDate, toDate, currency } = options;
  const digits = (moment: string): string => moment.replace(/\D/g, '');
  const start = `"EXTF";700;21;"Buchungsstapel";9;${digits(now.toISOString())};;"AJ";"Ajour";""`;
  const books = [adviser, client, digits(yearStartOf(options)), accountLength ?? 4, digits(fromDate), digits(toDate)];
  const head = `${start};${books.join(';')};"Ajour";"";1;;0;"${currency}";"";"";"";"";"";;;"";""`;
  const lines = rows.map(({ amount, debitAccount, creditAccount, date, voucher, text, department }) => {
    const fields: Record<string, string | null> = {
      'Umsatz (ohne Soll/Haben-Kz)': toAmount(amount).toFixed(2).replace('.', ','),
      'Soll/Haben-Kennzeichen': '"S"',
      Konto: debitAccount,
      'Gegenkonto (ohne BU-Schlüssel)': creditAccount,
      Belegdatum: date.slice(8) + date.slice(5, 7),
      'Belegfeld 1': quoted(voucher),
      Buchungstext: quoted(text),
      'KOST1 – Kostenstelle': department && quoted(department),
      // Left to the bookkeeper, who can then still correct the batch.
      Festschreibung: '0',
    };
    return DATEV_COLUMNS.map((column) => fields[column] ?? '').join(';');
  });
  const text = [head, DATEV_COLUMNS.join(';'), ...lines, ''].join('\r\n');
  return { name, contentType: 'text/csv; charset=windows-1252', bytes: iconv.encode(text, 'windows-1252') };
}
