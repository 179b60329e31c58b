import type { IsoDate } from '@ajour/shared-domain/dates';
import { money } from '@ajour/shared-domain/money';
import { UnreadableFile } from '#core/imports';
import { type AccountReport, assertWithinRows, decimalAmount, type Format, type Reported, shortDate } from './format';
import { dialectWords } from './mt940-dialects';

const TAG = /^:(\d\d[A-Z]?|NS):/;
const BALANCE = /^([CD])(\d\d)(\d\d)(\d\d)([A-Z]{3})([\d,.]+)/;
const ENTRY = /^(\d\d)(\d\d)(\d\d)(?:(\d\d)(\d\d)| {4})?(RC|RD|C|D)[A-Z]?(\d+(?:[,.]\d*)?)(?:[A-Z].{3})?(.*)$/;

/** SWIFT's customer statement, as German, Dutch and Polish banks write it. */
export const mt940: Format = {
  name: 'MT940',
  recognises: (head) => /(^|[\r\n{:\W]):25:/.test(head) && /:60[FM]:[CD]\d{6}/.test(head),
  codePage: (head) =>
    /:60[FM]:[CD]\d{6}PLN/.test(head) ? (/[~^<]2\d/.test(head) ? 'cp852' : 'iso-8859-2') : undefined,
  read(pieces, today) {
    const text = [...pieces].join('');
    const reports: AccountReport[] = [];
    let count = 0;
    const fields = fieldsIn(text);
    // A statement ends in its closing balance. One that was made without it ends in a dash or an empty line.
    const last = fields.findLast(({ tag }) => /^6[012]/.test(tag));
    if (!(last?.tag.startsWith('62') ? /,/.test(last.lines[0] ?? '') : /\n(-\s*|\r?\n)$/.test(text)))
      throw new UnreadableFile('cutOff');
    for (const [at, { tag, lines }] of fields.entries()) {
      const [first = ''] = lines;
      const report = reports.at(-1);
      if (tag === '25') reports.push({ layout: 'MT940', account: accountIn(first), currency: null, entries: [] });
      else if (!report) continue;
      else if (/^6[02][FM]$/.test(tag)) {
        const [, sign, year = '', month = '', day = '', currency = null, amount = ''] = BALANCE.exec(first) ?? [];
        if (!sign)
          throw new UnreadableFile('unreadableAmount', {
            value: first.slice(0, 40),
          });
        report.currency ??= currency;
        report[tag.startsWith('60') ? 'opening' : 'closing'] = {
          date: shortDate(year, month, day, today),
          amount: money(decimalAmount(amount) * (sign === 'D' ? -1 : 1) + 0),
        };
      } else if (tag === '61') {
        count += 1;
        assertWithinRows(count);
        report.entries.push(entryOf(lines, textAfter(fields, at), today));
      }
    }

    return reports;
  },
};

interface TaggedField {
  tag: string;
  lines: string[];
}

function fieldsIn(text: string): TaggedField[] {
  const fields: TaggedField[] = [];
  let open: TaggedField | undefined;
  // Some banks part the lines with `@@`, and some wrap the message in control characters or in SWIFT's blocks.
  for (const raw of text.replace(/@@|\{4:/g, '\n').split('\n')) {
    const line = raw.replace(/[^\t\P{Cc}]/gu, '');
    const tag = TAG.exec(line)?.[1];
    // A text that wraps may happen to begin a line with a time, such as `:12:11`.
    if (tag && /^(2[0158]|6[0-5]|86|90|NS|13|34)/.test(tag)) {
      open = { tag, lines: [line.slice(tag.length + 2)] };
      fields.push(open);
    } else if (/^-(\}.*|XXX)?\s*$/.test(line)) open = undefined;
    else open?.lines.push(line);
  }
  return fields;
}

/** The lines of the `:86:` fields that follow an entry. */
function textAfter(fields: readonly TaggedField[], at: number): string[] {
  const lines: string[] = [];
  for (let next = at + 1; fields[next]?.tag === '86' && lines.length < 100; next += 1)
    lines.push(...(fields[next]?.lines.slice(0, 100) ?? []));
  return lines.map((line) => line.slice(0, 1000));
}

/** A German account is `bank code/number`, which its IBAN holds with the number padded to ten digits. */
function accountIn(written: string): string {
  const [, bank, number] = /^(\d{8})\/(\d{1,10})(?:[A-Z]{3})?$/.exec(written.trim()) ?? [];
  if (bank && number) return `${bank}/${number.padStart(10, '0')}`;
  return written
    .trim()
    .replace(/^[A-Z]*\//, '')
    .replace(/(?<=\d) ?[A-Z]{3}$/, '');
}

function entryOf([first = '', extra = '']: readonly string[], text: readonly string[], today: IsoDate): Reported {
  const [, year = '', month = '', day = '', bookedMonth, bookedDay, mark, amount = '', references = ''] =
    ENTRY.exec(first.slice(0, 200)) ?? [];
  if (!mark) throw new UnreadableFile('unreadableAmount', { value: first.slice(0, 40) });
  // The booking date has no year, and may lie across New Year from the value date.
  const years = Math.round((Number(month) - Number(bookedMonth ?? month)) / 12);
  const bookedYear = String((Number(year) + years + 100) % 100).padStart(2, '0');
  const words = dialectWords(text, extra.trim());
  return {
    ...words,
    date: shortDate(bookedYear, bookedMonth ?? month, bookedDay ?? day, today),
    // The reversal of a credit takes money out.
    amount: money(decimalAmount(amount) * (mark === 'D' || mark === 'RC' ? -1 : 1) + 0),
    isReturn: mark.startsWith('R') || words.isReturn === true,
    bankId: references.split('//')[1] ?? null,
  };
}
