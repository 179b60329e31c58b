import { field } from '@ajour/shared-domain/api';
import { type Line, unformatted } from '#core/imports';
import { isFiller, isParticle } from '../../words/vocabulary';
import { keyOf, tokensOf, wordsOf } from '../../words/words';
import type { LineFacts } from '../source';
import { isProse } from './cell-words';
import type { TextColumns } from './text-columns';

export interface RowText extends Pick<LineFacts, 'payer' | 'isPayerStated' | 'payerAccount' | 'text'> {
  /** The cell in the column that was taken for the bank's reference. */
  bankId: string | null;
  /** The words that make two rows the same, whichever column is taken for the payer. */
  identity: string;
}

const MAX_PAYER = 200;

const PAYER_LABELS = 'fra|betalt av|avsender|from|name|naam|nazwa nadawcy|nadawca|od|auftraggeber|ordenante|remitente';
const MESSAGE_LABELS = 'melding|message|remi|omschrijving|tytu[łl]|verwendungszweck|buchungstext|concepto';
const OTHER_LABELS =
  'betalt|til|dato|kid|iban|bic|eref|marf|csid|ordp|benm|kenmerk|machtiging|valutadatum|datum/tijd|adres nadawcy|adres|' +
  'rachunek nadawcy|referencje[^:]{0,30}|empf[äa]nger|kto/iban|ref';
const ANY_LABEL = `${PAYER_LABELS}|${MESSAGE_LABELS}|${OTHER_LABELS}`;

/** Finds what follows `Naam:` or `/NAME/`, up to the next label. */
const labelled = (labels: string): RegExp =>
  new RegExp(
    `(?:(?:^|[\\s,])(?:${labels}) ?:|/(?:${labels})/)(.*?)(?=[\\s,](?:${ANY_LABEL}) ?:|/(?:${ANY_LABEL})/|$)`,
    'is',
  );
const PAYER = labelled(PAYER_LABELS);
const MESSAGE = labelled(MESSAGE_LABELS);
const ACCOUNT = labelled('iban|rachunek nadawcy');

const ADDRESS =
  /[\s,]+(?:(?:ul|al|os|pl|avda)[. ]|(?:ulica|aleja|osiedle|calle|avenida) |c\/|\S+(?:gat[ae]n?|ve[ig](?:en)?|stra(?:ss|ß)e|str\.?|weg|straat|laan|plein) (?=\d)|(?=\d\d-\d{3}\b))\D*\d.*$/is;

const singleSpaced = (text: string): string => text.replace(/\s+/g, ' ').trim();
export const withoutAddress = (text: string): string => (/\d/.test(text) ? text.replace(ADDRESS, '') : text);

function afterLabel(pattern: RegExp, texts: readonly string[]): string | undefined {
  for (const text of texts) {
    const found = /[:/]/.test(text) && pattern.exec(text)?.[1]?.trim();
    if (found) return found;
  }
  return undefined;
}

/** The first run of capitalised words that are not the bank's own, as in `Overføring Innland Turid Nes`. */
function nameIn(text: string): string | undefined {
  const run: string[] = [];
  for (const word of withoutAddress(text).split(/\s+/, 40)) {
    const [token = ''] = tokensOf(word);
    const isOfName = isParticle(token) ? run.length > 0 : /^\p{Lu}[^\d:/]*$/u.test(word) && !isFiller(token);
    if (isOfName) run.push(word);
    else if (run.length > 1) break;
    else run.length = 0;
  }
  while (isParticle(tokensOf(run.at(-1) ?? '')[0] ?? '')) run.pop();
  return run.length > 1 ? run.join(' ').replace(/[,.]$/, '') : undefined;
}

/** A cell that opens with a name is likelier to be the payer's than a message that has one further in. */
function likelyPayer(texts: readonly string[]): string | undefined {
  const names = texts.map(nameIn);
  return names.find((name, index) => name && singleSpaced(texts[index] ?? '').startsWith(name)) ?? names.find(Boolean);
}

function referenceOf(line: Line): string | null {
  const written = line.text('reference').slice(0, 200);
  return /^(not ?provided|nonref|[-0]*)$/i.test(written) ? null : written;
}

/** Who paid and what they wrote, from wherever the row has it. */
export function rowTextOf(line: Line, { messages, others, constants }: TextColumns): RowText {
  const cellsOf = (indexes: readonly number[]): string[] =>
    indexes.map((index) => line.cell(index).slice(0, field.IMPORTED_DESCRIPTION_LENGTH)).filter(Boolean);
  const [written, loose] = [cellsOf(messages), cellsOf(others).filter(isProse)];
  const texts = [...written, ...loose].filter((text) => !constants.has(text));
  const inColumn = line.text('payer').slice(0, MAX_PAYER);
  const reference = referenceOf(line);
  const all = [...written, ...loose];
  const stated = withoutAddress(inColumn || (afterLabel(PAYER, all) ?? '').slice(0, MAX_PAYER));
  const statedWords = wordsOf(stated);
  const isNobody = constants.has(inColumn) || statedWords.every(isFiller);
  const certain = isNobody ? '' : singleSpaced(stated);
  const payer = certain || likelyPayer(texts)?.slice(0, MAX_PAYER) || null;
  const message = afterLabel(MESSAGE, all);
  // Without a stated payer, any cell may be the one that names them.
  const parts = certain ? (message ? [message] : written.length > 0 ? written : all) : texts;
  return {
    payer,
    isPayerStated: certain ? 1 : 0,
    text: singleSpaced([...new Set(parts)].join(' · ')).slice(0, field.IMPORTED_DESCRIPTION_LENGTH) || null,
    payerAccount: afterLabel(ACCOUNT, all) ?? null,
    bankId: reference,
    identity: reference
      ? `${keyOf(statedWords)}\n${unformatted(reference).replace(/^0+/, '')}`
      : keyOf((inColumn === stated ? statedWords : wordsOf(inColumn)).concat(wordsOf(all.join(' ')))),
  };
}
