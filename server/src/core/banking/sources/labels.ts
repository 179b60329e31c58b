import type { LineFacts } from './source';

const PAYER_LABELS = 'fra|betalt av|avsender|from|name|naam|nazwa nadawcy|nadawca|od|auftraggeber|ordenante|remitente';
const MESSAGE_LABELS = 'melding|message|remi|omschrijving|tytu[łl]|verwendungszweck|buchungstext|concepto';
const OTHER_LABELS =
  'betalt|til|dato|kid|iban|bic|eref|marf|csid|ordp|benm|kenmerk|machtiging|valutadatum|datum/tijd|adres nadawcy|adres|' +
  'rachunek nadawcy|referencje[^:]{0,30}|empf[äa]nger|kto/iban|ref';

/** Released fingerprints depend on the three lists above, so a new label belongs in one of these. */
const MORE = {
  payer: 'absender|zahlungspflichtiger|avsändare',
  message: 'mitteilung(?:en)?|meddelande',
  account: 'rek',
};

/** Finds what follows `Naam:` or `/NAME/`, up to the next label. */
const labelled = (labels: string, ends: string): RegExp =>
  new RegExp(`(?:(?:^|[\\s,])(?:${labels}) ?:|/(?:${labels})/)(.*?)(?=[\\s,](?:${ends}) ?:|/(?:${ends})/|$)`, 'is');

const FINGERPRINTED_LABELS = [PAYER_LABELS, MESSAGE_LABELS, OTHER_LABELS].join('|');
const ANY_LABEL = [FINGERPRINTED_LABELS, ...Object.values(MORE)].join('|');
const FINGERPRINTED_PAYER = labelled(PAYER_LABELS, FINGERPRINTED_LABELS);
const PAYER = labelled(`${PAYER_LABELS}|${MORE.payer}`, ANY_LABEL);
const MESSAGE = labelled(`${MESSAGE_LABELS}|${MORE.message}`, ANY_LABEL);
const ACCOUNT = labelled(`iban|rachunek nadawcy|${MORE.account}`, ANY_LABEL);

const ADDRESS =
  /[\s,]+(?:(?:ul|al|os|pl|avda)[. ]|(?:ulica|aleja|osiedle|calle|avenida) |c\/|\S+(?:gat[ae]n?|ve[ig](?:en)?|stra(?:ss|ß)e|str\.?|weg|straat|laan|plein) (?=\d)|(?=\d\d-\d{3}\b))\D*\d.*$/is;

export const withoutAddress = (text: string): string => (/\d/.test(text) ? text.replace(ADDRESS, '') : text);

function afterLabel(pattern: RegExp, texts: readonly string[]): string | null {
  for (const text of texts) {
    const found = /[:/]/.test(text) && pattern.exec(text)?.[1]?.trim();
    if (found) return found;
  }
  return null;
}

/** What a bank's free text gives after its labels, such as `Auftraggeber:`. */
export function labelledWords(texts: readonly string[]): Pick<LineFacts, 'payer' | 'payerAccount' | 'text'> {
  return {
    payer: afterLabel(PAYER, texts),
    payerAccount: afterLabel(ACCOUNT, texts),
    text: afterLabel(MESSAGE, texts),
  };
}

export const fingerprintedPayer = (texts: readonly string[]): string | null => afterLabel(FINGERPRINTED_PAYER, texts);
