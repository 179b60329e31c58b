import { fold } from '@ajour/shared-domain/text';
import { CURRENCY_AFTER, type Field, fieldNamed, wordKey } from '../reader/headers';

/** What a member list calls its columns, besides the words that every import knows. */
const WORDS = {
  externalId:
    'medl nr, mitgl nr, registratienummer, gemeentenummer, número de membresía, núm socio, nº socio, nº miembro, nr ewidencyjny, numer ewidencyjny, giver number, envelope number, envelope, givernummer, givernr',
  name: 'member, person, medlem, osoba, członek, mitglied, lid, volledige naam, miembro, socio, nombre y apellido, first and last name, vor- und nachname, vor- en achternaam, voor- en achternaam, for- og etternavn',
  firstName: 'first names, given names, christian name, first, imiona, vornamen, rufname, voornamen, roepnaam, nombres',
  namePrefix:
    'surname prefix, tussenvoegsel, tussenvoegsels, voorvoegsel, tussenv, namenszusatz, forledd, przedrostek nazwiska, partícula',
  lastName: 'last, slektsnavn, zuname, familienaam, primer apellido, apellido 1, 1er apellido, apellido paterno',
  secondLastName:
    'second surname, segundo apellido, apellido 2, 2º apellido, apellido materno, andre etternavn, drugie nazwisko, zweiter nachname, tweede achternaam',
  birthDate:
    'birth, fødselsdag, f dato, fødselsår, urodzony, urodzona, data ur, ur, rok urodzenia, geboren, geboren am, geb, geb am, geb datum, geb dat, geburtsjahr, jahrgang, geboortejaar, nacimiento, nacido, f nacimiento, fecha nacimiento, f nac, fecha nac, año de nacimiento, birth year, year of birth',
  age: 'alder, wiek, alter, leeftijd, edad',
  email: 'e-mail adres, mailadresse, correo-e',
  cellPhone:
    'tel, tel no, tel nr, cell, mob, mobile number, mobiltelefon, telefonnr, mobilnr, tlf nr, nr telefonu, telefon komórkowy, tel kom, rufnummer, mobiel nummer, gsm, celular, tfno, teléfono móvil',
  club: 'group, youth group, youth club, gruppe, ungdomsgruppe, ungdomslag, grupa, grupa młodzieżowa, jugendgruppe, groep, jeugdgroep, jeugdclub, grupo, grupo juvenil',
  address1:
    'address, street, street address, home address, address line 1, adresse, gateadresse, gate, vei, adres, ulica, ulica i numer, ulica i nr, adres zamieszkania, anschrift, straße, str, straße und hausnummer, straße nr, straße hausnummer, straat, straatnaam, straat en huisnummer, dirección, domicilio, calle',
  houseNumber:
    'house no, husnummer, husnr, nr domu, numer domu, hausnummer, hausnr, huisnummer, huisnr, número de casa',
  postalCode:
    'postcode, zip, zip code, postnummer, postnr, postnr sted, postnr og sted, postadresse, kod pocztowy, kod, plz, postleitzahl, plz ort, plz und ort, postcode en plaats, postcode plaats, código postal, cód postal, cp',
  city: 'town, place, sted, poststed, by, miejscowość, miasto, ort, wohnort, stadt, plaats, woonplaats, ciudad, localidad, población, municipio',
  country: 'land, kraj, país',
  family:
    'household, family id, family no, family number, household id, household no, familie, familienr, familienummer, husstand, rodzina, nr rodziny, gospodarstwo, haushalt, gezin, gezinsnummer, gezinsnr, huishouden, familia, hogar, nº familia',
  role: 'relation, relationship, family role, rolle, relasjon, familierolle, rola, rola w rodzinie, pokrewieństwo, relacja, beziehung, stellung, familienrolle, rol, relatie, gezinsrol, gezinspositie, parentesco, relación',
} satisfies Partial<Record<Field, string>>;

const FIELD_OF_WORD = new Map(
  Object.entries(WORDS).flatMap(([field, words]) =>
    [field, ...words.split(', ')].map((word) => [wordKey(word), field as Field]),
  ),
);
const keysOf = (words: string): Set<string> => new Set(words.split(', ').map(wordKey));

const LAST_NAME_FIRST = keysOf(
  'surname first name, last name first name, surname and first name, etternavn fornavn, etternavn og fornavn, nazwisko i imię, nazwisko imię, name vorname, nachname vorname, name und vorname, achternaam voornaam, naam voornaam, apellidos y nombre, apellidos nombre',
);
const BARE_NUMBER = keysOf('nr, no, nº, num, number, nummer, numer, número, id');

/** In any language, `paid` is asked first: “Pledge paid” is what is paid. */
const PAID =
  /\b(paid|given|received|giving|contributed|(inn)?betalt|gitt|mottatt|(w|za|o)placon[oae]|wplat[ay]|(ge|be|einge)zahlt|gespendet|eingegangen|zahlungen|betaald|ontvangen|voldaan|pagado|abonado|aportado|recibido|entregado)\b/;
const PLEDGE =
  /\b(pledged?s?|promised?|commitment|target|goal|(giver|ars)?(lofte|mal)|lovet|tilsagn|deklaracj[ae]|(za)?deklarowan[oae]|zobowiazanie|obietnica|cel|(jahres|spenden)?(zusage|ziel)|zugesagt|versprechen|(jaar)?toezegging|toegezegd|belofte|doel|compromiso|comprometido|promesa|prometido|objetivo)\b/;

/** Such a column is about a pledge, and holds something other than the season's amount. */
const NOT_THE_AMOUNT =
  /%|\b(date|dato|data|datum|am|op|fecha|type|month|monthly|mnd|maned|miesiecznie|miesieczna|monat|monatlich|maand|mes|mensual|week|weekly|left|remaining|rest|not|ikke|nie|nicht|niet|no)\b/;

/** Its values look like birth dates, names or phones, and are something else. */
const SOMETHING_ELSE =
  /bapti|join|since|wedd|marri|confirm|dopt|dap|innmeld|siden|konfirm|chrzt|chrzest|slub|przyjec|tauf|eintritt|seit|hochzeit|doop|sinds|huwelijk|belijdenis|bauti|alta|desde|boda|fnr|fodselsn|personn|pesel|bsn|dni|nie|nif|ssn|steuer|konto|account|iban|rekening|cuenta|note|comment|merknad|kommentar|uwagi|bemerkung|opmerking|observ|nota/;

export const isSomethingElse = (header: string): boolean => SOMETHING_ELSE.test(fold(header));
export const putsLastNameFirst = (header: string): boolean => LAST_NAME_FIRST.has(wordKey(header));

/** `Nr` is a member number at the start of a row, and a house number after a street. */
export const isBareNumber = (header: string): boolean => header.trim() === '#' || BARE_NUMBER.has(wordKey(header));

export const isSpanish = (header: string): boolean => /\b(nombres?|apellidos?)\b/.test(fold(header));

/** The year that a header or a sheet's name is about. Of `2025/26` and `25/26` it is the first. */
export function yearIn(text: string): number | undefined {
  const [, whole, short] = /(?<!\d)(20\d\d)(?!\d)|(?<![\d./-])(\d\d)(?:[/-]\d\d)?\s*$/.exec(text) ?? [];
  return whole ? Number(whole) : short ? 2000 + Number(short) : undefined;
}

export function listFieldNamed(header: string, among: readonly Field[]): Field | undefined {
  if (!header || header.length > 100) return undefined;
  const known = (text: string): Field | undefined => fieldNamed(text, among) ?? FIELD_OF_WORD.get(wordKey(text));
  const words = fold(header.replace(CURRENCY_AFTER, '')).replace(/[\d_]+/g, ' ');
  const figure = PAID.test(words) ? 'paid' : PLEDGE.test(words) ? 'pledge' : undefined;
  const field = putsLastNameFirst(header)
    ? 'name'
    : (known(header) ?? (NOT_THE_AMOUNT.test(fold(header)) ? undefined : figure));
  return field && among.includes(field) ? field : undefined;
}
