import { CURRENCY_AFTER, isCurrency, wordKey } from '#core/imports';

export type Role =
  | 'date'
  | 'amount'
  | 'amountIn'
  | 'amountOut'
  | 'sign'
  | 'balance'
  | 'currency'
  | 'status'
  | 'kind'
  | 'reference'
  | 'payer'
  | 'payee'
  | 'description'
  | 'unused';

/** What a header says that its column holds. Of two columns in one role, the lower rank is the better. */
export interface Meaning {
  role: Role;
  rank: number;
}

const AMOUNT = 'belop|amount|kwota|betrag|umsatz|bedrag|importe|monto|cantidad';
const IN =
  'inn|innskudd|innbetalt|innbetaling|innpakonto|in|paidin|moneyin|credits?|kredit|deposits?|uznani[ae]|wplywy?|wplat[ay]|' +
  'przychody?|ma|haben|eingang|einnahmen?|gutschrift(en)?|bij|bijschrijving|haber|abonos?|ingresos?|entradas?';
const OUT =
  'ut|uttak|utbetalt|utbetaling|utfrakonto|utavkonto|out|paidout|moneyout|debits?|debet|withdrawals?|obciazeni[ae]|wydatki|' +
  'wyplat[ay]|rozchody?|wn|winien|soll|ausgang|ausgaben?|belastung(en)?|af|afschrijving|debe|cargos?|gastos?|salidas?|pagos';
const SIGN = `((${IN})(${OUT})|(${OUT})(${IN})|sh|cd|d[chk]|drcr|crdr)(kennzeichen|indicator)?`;

const whole = (words: string): RegExp => new RegExp(`^(${words})$`);
const within = (words: string): RegExp => new RegExp(words);

/** Tried in order on a header's letters, so an exception stands before the rule that would take it. */
const RULES: readonly [Role, number, RegExp][] = [
  ['balance', 1, within('saldo|balan[cs]e|kontostand|disponib|beholdning')],

  [
    'date',
    1,
    whole('bokfort(dato)?|bokforing(sdato|sdag)?|regnskapsdato|book(ing|ed)(date)?|post(ing|ed)date|completeddate'),
  ],
  [
    'date',
    1,
    whole(
      'data(za)?ksieg(owania)?|datarozliczenia|buchung(stag|sdatum)?|boek(ings)?datum|verwerkingsdatum|f(echa)?contab\\w+',
    ),
  ],
  [
    'date',
    4,
    whole(
      'rentedat(o|um)|valuedate|interestdate|wertstellung\\w*|wert|valuta(dato|datum|tag)|datawaluty|f(echa)?(de)?valor',
    ),
  ],
  [
    'date',
    2,
    whole('dato|date|datum|data|fecha|dag|transaksjonsdato|utfortdato|betalingsdato|(transaction|payment)date'),
  ],
  [
    'date',
    2,
    whole('data(operacji|transakcji|wplaty)|(zahlungs|transactie)datum|f(echa)?(de)?(la)?(operacion|operativa|pago)'),
  ],
  ['date', 5, within('dato$|datum|date$|^data|^fecha|tidspunkt')],

  ['amountIn', 1, whole(`(${AMOUNT})?(${IN})(${AMOUNT})?`)],
  ['amountOut', 1, whole(`(${AMOUNT})?(${OUT})(${AMOUNT})?`)],
  ['sign', 1, whole(`${SIGN}|sign|signo|fortegn|vorzeichen|znak|strona|direction|retning|richtung|cdtdbtind`)],
  ['amount', 1, whole('kwotawwalucierachunku|bokfortbelop|brutto(belop|betrag)?|gross(amount)?')],
  [
    'amount',
    2,
    whole(`(transaksjons|transaction|transactie|buchungs)?(${AMOUNT})(operacji|transakcji|(dela)?operacion)?`),
  ],
  ['amount', 3, whole('sum|summe|suma|value|wartosc')],

  [
    'unused',
    1,
    within('oorspr|original|oryginal|ursprung|opprinnelig|foreign|fremd|wwalucie|blokad|kurs|koers|exchange'),
  ],
  [
    'unused',
    1,
    whole('gebyr\\w*|fees?|gebuhr\\w*|prowizja|oplata|comision|kosten|nett?o?(belop|amount|betrag)?|auslagen\\w*'),
  ],
  [
    'currency',
    1,
    whole(
      '(valuta|currency|waluta|wae?hrung|munt|moneda|divisa)(operacji|transakcji|rachunku|soort|eenheid|kode|code)?',
    ),
  ],
  ['status', 1, whole('(transaksjons|transaction|buchungs)?status(operacji|transakcji)?|state|stan|estado|info')],

  [
    'reference',
    1,
    whole(
      'pspreference|arkivref\\w*|(transaksjons|transaction|transaktions|transactie)(id|ref\\w*)|n(ume)?r(transakcji|referencyjny)',
    ),
  ],
  [
    'reference',
    2,
    whole('ref|refnr|referanse|reference|referenz|referentie|referencia1?|referencja|kundenreferenz|endtoendid'),
  ],
  ['description', 1, whole('meldingkidfaktnr|paymentreference')],

  ['payer', 2, whole('tegenrekeninghouder|namegegenkonto|gegenkontoinhaber')],

  // Account numbers, the account's own holder, and what the user can edit in the bank.
  [
    'unused',
    1,
    whole('auftraggeberzahlungsempfae?nger|lp|volgnr|volgnummer|code|kode|tags?|kid|land|country|salgssted'),
  ],
  [
    'unused',
    1,
    within('konto|account|rachun|rekening|cuenta|iban|^bic|swift|blz|bank|inhaber|titular|adres|telefon|phone'),
  ],
  [
    'unused',
    1,
    within('[ck]ategor|mandat|machtiging|incassant|glae?ubiger|sammler|batch|uiteindelijk|initie?rend|oficina'),
  ],

  ['payer', 1, within('avsender|^(inn)?betaler|betaltav|payer|sender|debtor|nadawc|platnik|zleceniodawc|wplacajac')],
  ['payer', 1, within('zahlungspflichtig|auftraggeber|einzahler|opdrachtgever|ordenante|remitente|pagador')],
  ['payer', 2, within('motpart|counterpart|partner|kontrahent|zahlungsbeteiligt|gegenseite|tegenpartij|contrapart')],
  [
    'payer',
    3,
    whole(
      '(kundens|fullt|full|customer|member)?(navn|name)|fra|from|naam(omschrijving)?|nazwa|imieinazwisko|nombre(completo|yapellidos)?',
    ),
  ],
  ['payee', 1, whole('payee|empfae?nger|beguenstigter|begunstigter|beneficiario')],
  ['unused', 1, within('mottaker|recipient|beneficiar|odbiorc|empfae?nger|begunstigde')],

  ['description', 1, within('melding|message|tytul|verwendungszweck|mededeling|^concepto$')],
  [
    'description',
    2,
    within('beskrivelse|forklaring|description|^opis|beschreibung|omschrijving|descripcion|tittel|^te[kx]s?t$'),
  ],
  [
    'kind',
    1,
    within('type$|^typ|^tipo|^rodzaj|soort$|^(umsatz|buchungs|transaktions)?(art|typ)$|^kind$|tekstkode|^vorgang$'),
  ],
  [
    'description',
    3,
    within(
      'tekst|text|detail|detal|szczegol|concepto|movimiento|masdatos|observacion|[ck]omment|memo|not(at|iz|es?)$|kenmerk',
    ),
  ],
];

export function meaningOf(header: string): Meaning | undefined {
  if (header.length > 80) return undefined;
  const unit = CURRENCY_AFTER.exec(header)?.[0].split(/\s/).at(-1);
  const key = wordKey(unit && isCurrency(unit) ? header.replace(CURRENCY_AFTER, '') : header);
  const [role, rank = 0] = (key && RULES.find(([, , pattern]) => pattern.test(key))) || [];
  return role && { role, rank };
}
