import { fold } from '@ajour/shared-domain/text';
import { isAmount, isCurrency, isSerialDate, readDate } from '#core/imports';

const directions = (words: string, direction: 1 | -1): [string, 1 | -1][] =>
  words.split(' ').map((word) => [word, direction]);

const DIRECTIONS = new Map([
  ...directions('incoming deposit innbetaling innskudd wplata przychod einnahme bijschrijving entrada', 1),
  ...directions('outgoing withdrawal utbetaling uttak wyplata rozchod ausgabe lastschrift afschrijving salida', -1),
  ...directions(
    '+ c cr crdt credit k kredit inn in ma uznanie wplyw h haben eingang gutschrift bij haber abono ingreso',
    1,
  ),
  ...directions(
    '- − d db dr dbit debit debet ut out wn winien obciazenie wydatek s soll ausgang belastung af debe cargo gasto',
    -1,
  ),
]);

/** 1 for a word that marks money in, and -1 for money out. */
export function directionOf(cell: string): 1 | -1 | undefined {
  return DIRECTIONS.get(fold(cell));
}

/** Takes the direction off an amount such as `12,50 S`. */
export function withoutDirection(cell: string): { figure: string; direction?: 1 | -1 | undefined } {
  const [, figure = '', word = ''] = /^(.{0,30}\d) ?([a-z]{1,3})$/i.exec(cell) ?? [];
  const direction = word ? directionOf(word) : undefined;
  return direction ? { figure, direction } : { figure: cell };
}

export const isFigure = (cell: string): boolean => isAmount(withoutDirection(cell).figure);

export const isCurrencyCode = (cell: string): boolean => /^[A-Z]{3}$/.test(cell) && isCurrency(cell);

/** Stricter than reading a date, since an amount or an account number must not pass for one. */
export function isDate(cell: string): boolean {
  if (cell.length < 6 || cell.length > 40 || !/\d/.test(cell) || isSerialDate(cell)) return false;
  const date = readDate(cell, { dateOrder: 'dayFirst', timeZone: 'UTC' });
  if (/^\d{8}$/.test(cell) || (isAmount(cell) && !/^\d+\.\d\d?\.\d+$/.test(cell)))
    return typeof date === 'string' && date.startsWith('20');
  return typeof date === 'string' || date.code === 'impossibleDate';
}

/** Words, and not a code, an account number or a figure. */
export function isProse(cell: string): boolean {
  if (cell.length < 4 || !/\p{L}{2}/u.test(cell)) return false;
  if (!/\d/.test(cell)) return true;
  return /[\s/]/.test(cell) && !/^[A-Z]{2}\d\d[\dA-Z ]{10,40}$/.test(cell) && !isFigure(cell) && !isDate(cell);
}

const PENDING =
  /^(umsatz )?(reserv|vorgemerkt|ausstehend|offen$|pending|on hold|uncleared|ikke bokfort|venter|oczekuj|blokada|nierozlicz|w trakcie|pendiente|retenid|gereserveerd|in behandeling)/;
const FAILED =
  /^(avvist|afvist|feilet|kansellert|avbrutt|failed|declined|rejected|reverted|cancell?ed|odrzucon|anulowan|storniert|abgelehnt|geweigerd|geannuleerd|rechazad|anulad|cancelad)/;

/** Why a status, or a word in place of the date, keeps a row from being booked. */
export function unbookedState(cell: string): 'pendingRow' | 'failedRow' | undefined {
  if (!/^\p{L}/u.test(cell)) return undefined;
  const words = fold(cell);
  if (PENDING.test(words)) return 'pendingRow';
  return FAILED.test(words) ? 'failedRow' : undefined;
}

const BALANCE = new RegExp(
  '^\\W*(inngaende |utgaende |bokfort |ny |opening |closing |alter |neuer |letzter |anfangs|end|schluss|tages|begin|eind)?' +
    '(saldo|balance|kontostand)( (poczatkowe|koncowe|inicial|final|anterior|actual|brought forward|carried forward|per|pr|am|vom))?[\\W\\d]*$',
);

/** A cell that says no more than that its row is a balance. */
export function labelsBalance(cell: string): boolean {
  return /saldo|balance|kontostand/i.test(cell) && cell.length < 60 && BALANCE.test(fold(cell));
}

const RECEIVED =
  /^(umsatz )?(bokfort|utfort|gjennomfort|fullfort|betalt|mottatt|godkjent|ok|book(ed)?|posted|completed?|cleared|settled|paid|received|success(ful)?|succeeded|captured|executed|processed|zaksiegowan\w+|zrealizowan\w+|wykonan\w+|rozliczon\w+|zakonczon\w+|gebucht|ausgefu(e)?hrt|abgeschlossen|geboekt|verwerkt|voltooid|uitgevoerd|betaald|contabilizad[oa]|completad[oa]|realizad[oa]|ejecutad[oa]|liquidad[oa])$/;

/** A status that says nothing, or that the money has come. */
export const saysReceived = (status: string): boolean => status === '' || RECEIVED.test(fold(status));
