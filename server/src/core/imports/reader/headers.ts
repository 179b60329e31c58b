import { fold } from '@ajour/shared-domain/text';

/** Each field's usual headers in English, Norwegian, Polish, German, Dutch and Spanish, besides its own name. */
const WORDS = {
  personId: 'user id, id osoby, personen id, persoon id, persoons id, id de persona',
  externalId:
    'member number, member no, member nr, member id, membership number, medlemsnummer, medlemsnr, medlems id, numer członka, nr członka, ' +
    'numer członkowski, mitgliedsnummer, mitgliedsnr, mitglieds id, lidnummer, lidnr, lidmaatschapsnummer, número de socio, nº de socio, número de miembro, nº de miembro',
  name: 'full name, display name, member name, navn, fullt navn, imię i nazwisko, nazwa, naam, nombre completo, nombre y apellidos, nombre',
  firstName: 'given name, forename, fornavn, imię, vorname, voornaam, nombre',
  lastName: 'surname, family name, etternavn, nazwisko, nachname, familienname, achternaam, apellido, apellidos',
  birthDate:
    'date of birth, birthday, born, dob, fødselsdato, født, data urodzenia, geburtsdatum, geburtstag, geboortedatum, fecha de nacimiento',
  email:
    'email address, mail, e-post, e-postadresse, adres e-mail, e-mail-adresse, e-mailadres, correo, correo electrónico',
  cellPhone:
    'phone, phone number, mobile, mobile phone, telephone, mobil, mobilnummer, telefon, telefonnummer, tlf, numer telefonu, komórka, ' +
    'handy, handynummer, telefoon, telefoonnummer, mobiel, teléfono, móvil',
  club: 'club name, klubb, lag, klub, verein, vereniging',
  spouseExternalId:
    'spouse, spouse id, spouse number, ektefelle, małżonek, współmałżonek, ehepartner, echtgenoot, partner, cónyuge',
  guardianExternalIds:
    'guardians, guardian, guardian external id, parents, foresatte, foresatt, foreldre, opiekunowie, opiekun, rodzice, erziehungsberechtigte, sorgeberechtigte, eltern, ouders, voogden, tutores, padres',
  date: 'transaction date, payment date, booking date, dato, betalingsdato, bokføringsdato, data, data wpłaty, datum, buchungsdatum, zahlungsdatum, fecha, fecha de pago',
  startDate:
    'start, from, from date, startdato, fra, fra dato, data rozpoczęcia, od, startdatum, beginn, von, begindatum, van, fecha de inicio, inicio, desde',
  endDate:
    'end, to, to date, sluttdato, til, til dato, data zakończenia, do, enddatum, ende, bis, einddatum, tot, fecha de fin, fin, hasta',
  amount: 'sum, proposed amount, beløp, kwota, betrag, summe, bedrag, importe, cantidad, monto',
  currency: 'valuta, waluta, währung, munteenheid, moneda, divisa',
  description:
    'text, comment, note, message, beskrivelse, tekst, kommentar, melding, opis, tytuł, beschreibung, verwendungszweck, omschrijving, beschrijving, descripción, concepto',
  reference: 'ref, referanse, referencja, numer referencyjny, referenz, referentie, kenmerk, referencia',
  kind: 'type, art, rodzaj, typ, soort, tipo',
  targetType:
    'type, club target type, måltype, rodzaj celu, typ celu, zielart, zieltyp, doeltype, soort doel, tipo de objetivo',
} as const;

/** Only a member list has these, and `member-list/header-words.ts` has their words. */
export type ListField =
  | 'namePrefix'
  | 'secondLastName'
  | 'age'
  | 'address1'
  | 'houseNumber'
  | 'postalCode'
  | 'city'
  | 'country'
  | 'family'
  | 'role'
  | 'pledge'
  | 'paid';

/** Only a statement has the last five, and its headers have words of their own. */
export type Field = keyof typeof WORDS | ListField | 'amountIn' | 'amountOut' | 'sign' | 'payer' | 'status';

export interface Columns {
  /** Each entry needs one of its fields. */
  required: readonly (readonly Field[])[];
  optional: readonly Field[];
}

export function fieldsOf({ required, optional }: Columns): Field[] {
  return [...required.flat(), ...optional];
}

/** Ignores case, accents, spacing, punctuation, and a remark in brackets such as a unit. */
export function wordKey(header: string): string {
  return fold(header.slice(0, 200).normalize('NFKC'))
    .replace(/[([].*?[)\]]/g, '')
    .replace(/[^\p{L}\d]/gu, '');
}

const KEYS = new Map(
  Object.entries(WORDS).map(([field, words]) => [field, new Set([field, ...words.split(', ')].map(wordKey))]),
);

/** A header may name its currency without brackets, as in `Beløp NOK`. */
export const CURRENCY_AFTER = /\s+(?:(?:in?|w|en)\s+)?(?:[a-z]{3}|kr\.?|zł|\p{Sc})$/iu;

export function fieldNamed(header: string, among: readonly Field[]): Field | undefined {
  if (header.length > 100) return undefined;
  const key = wordKey(header);
  const named = among.find((field) => KEYS.get(field)?.has(key));
  if (named || !among.includes('amount')) return named;
  return KEYS.get('amount')?.has(wordKey(header.replace(CURRENCY_AFTER, ''))) ? 'amount' : undefined;
}
