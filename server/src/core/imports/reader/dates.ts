import { addDays, dateIn, type IsoDate, isIsoDate } from '@ajour/shared-domain/dates';
import type { DateOrder } from '@ajour/shared-domain/imports';
import { intlTag, LANGUAGES, preferredLocale } from '@ajour/shared-domain/languages';
import { fold } from '@ajour/shared-domain/text';
import type { Remark } from '../remark';
import { withoutExponent } from './amounts';

const TIME =
  /(?:T|,? +(?:kl\.? *)?)(\d{1,2})[:.](\d\d)(?:[:.]\d\d(?:[.,]\d+)?)? *(?:[ap]m|(Z|UTC|[+-]\d\d(?::?\d\d)?))?$/i;
const YEAR_FIRST = /^(\d{4})([-/.])(\d{1,2})\2(\d{1,2})$|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)\.?$/;
const DAY_THEN_NAME = /^(\d{1,2})(?:\.|st|nd|rd|th)?[ /-]?(?:de )?([a-z]+)\.?,?[ /-](?:de )?(\d{4}|\d\d)$/;
const NAME_THEN_DAY = /^([a-z]+)\.? (\d{1,2})(?:st|nd|rd|th)?,? (\d{4})$/;

let monthsByName: Map<string, number> | undefined;

function monthNamed(name: string): number | undefined {
  monthsByName ??= new Map(
    ['en-US', ...LANGUAGES.map((language) => intlTag(preferredLocale([language])))].flatMap((locale) =>
      (['long', 'short'] as const).flatMap((month) => {
        const format = new Intl.DateTimeFormat(locale, { day: 'numeric', month, timeZone: 'UTC' });
        return Array.from({ length: 12 }, (_, index): [string, number] => {
          const written =
            format.formatToParts(Date.UTC(2025, index, 15)).find(({ type }) => type === 'month')?.value ?? '';
          return [fold(written).replace('.', ''), index + 1];
        });
      }),
    ),
  );
  return monthsByName.get(name);
}

const withoutTime = (text: string): string => text.slice(0, 60).replace(/\s+/g, ' ').replace(TIME, '');

/** With slashes, a value above 12 settles the order for the whole column. */
export function dateOrderOf(values: Iterable<string>): DateOrder | undefined {
  const proven = new Set<DateOrder>();
  for (const value of values) {
    const [, first, , second] = (value.includes('/') && YEAR_LAST.exec(withoutTime(value))) || [];
    if (Number(first) > 12 && Number(second) <= 12) proven.add('dayFirst');
    if (Number(second) > 12 && Number(first) <= 12) proven.add('monthFirst');
  }
  return proven.size === 1 ? [...proven][0] : undefined;
}

export interface DateFormat {
  dateOrder: DateOrder | undefined;
  timeZone: string;
  /** For birth dates: a 2-digit year that would pass this date is in the century before. */
  notAfter?: IsoDate | undefined;
}

/** Whether the text is the count of days that a spreadsheet keeps a date as. */
export function isSerialDate(text: string): boolean {
  return /^[1-6]\d{4}([.,]\d+)?$/.test(text);
}

/** A spreadsheet takes `20250330` for a number, and may save it as `20,250,330` or `20250330.0`. */
function asCompactDate(text: string): string | undefined {
  return /^((?:19|20)[\s.,]?\d{3}[\s.,]?\d{3})([.,]0{1,2})?$/.exec(withoutExponent(text))?.[1]?.replace(/\D/g, '');
}

export function readDate(text: string, format: DateFormat): IsoDate | Remark {
  if (isIsoDate(text)) return text;
  if (isSerialDate(text)) return addDays('1899-12-30', Number(text.slice(0, 5)));
  const parts = partsOf(asCompactDate(text) ?? withoutTime(text), format.dateOrder);
  if ('code' in parts) return parts;

  const { year, month, day } = parts;
  const inCentury = (century: string): IsoDate =>
    `${year.length === 2 ? century : ''}${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const date = format.notAfter && inCentury('20') > format.notAfter ? inCentury('19') : inCentury('20');
  return isIsoDate(date) ? inTeamZone(date, text, format.timeZone) : { code: 'impossibleDate' };
}

function partsOf(text: string, order: DateOrder | undefined): { year: string; month: string; day: string } | Remark {
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) {
    const [year = '', month = '', day = ''] = yearFirst.slice(1).filter((part) => /^\d+$/.test(part ?? ''));
    return { year, month, day };
  }

  const [, first, separator, second = '', year = ''] = YEAR_LAST.exec(text) ?? [];
  if (first) {
    const couldBeEither =
      separator === '/' && Number(first) !== Number(second) && Math.max(Number(first), Number(second)) <= 12;
    if (!order && couldBeEither) return { code: 'ambiguousDate' };
    return order === 'monthFirst' && separator !== '.'
      ? { year, month: first, day: second }
      : { year, month: second, day: first };
  }

  const [, day = '', name = '', namedYear = ''] =
    DAY_THEN_NAME.exec(fold(text).replace(NAME_THEN_DAY, '$2 $1 $3')) ?? [];
  const month = monthNamed(name);
  return month ? { year: namedYear, month: String(month), day } : { code: 'notADate' };
}

/** A time with an offset is a moment, whose date is the team's. Midnight is how programs write a bare date. */
function inTeamZone(date: IsoDate, text: string, timeZone: string): IsoDate | Remark {
  const [, hour = '', minute, offset] = TIME.exec(text) ?? [];
  if (!offset || Number(hour) + Number(minute) === 0) return date;
  const zone = /^[+-]/.test(offset) ? `${offset.slice(0, 3)}:${offset.length > 3 ? offset.slice(-2) : '00'}` : 'Z';
  const moment = new Date(`${date}T${hour.padStart(2, '0')}:${minute}${zone}`);
  return Number.isNaN(moment.getTime()) ? { code: 'impossibleDate' } : dateIn(timeZone, moment);
}
