import { field } from '@ajour/shared-domain/api';
import { type Line, unformatted } from '#core/imports';
import { isFiller, isParticle } from '../../words/vocabulary';
import { keyOf, singleSpaced, tokensOf, wordsOf } from '../../words/words';
import { fingerprintedPayer, labelledWords, withoutAddress } from '../labels';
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
  const { payer: labelledPayer, payerAccount, text: message } = labelledWords(all);
  const nameOf = (labelled: string | null): string => withoutAddress(inColumn || (labelled ?? '').slice(0, MAX_PAYER));
  const stated = nameOf(labelledPayer);
  const isNobody = constants.has(inColumn) || wordsOf(stated).every(isFiller);
  const certain = isNobody ? '' : singleSpaced(stated);
  const payer = certain || likelyPayer(texts)?.slice(0, MAX_PAYER) || null;
  // Without a stated payer, any cell may be the one that names them.
  const parts = certain ? (message ? [message] : written.length > 0 ? written : all) : texts;
  return {
    payer,
    isPayerStated: certain ? 1 : 0,
    text: singleSpaced([...new Set(parts)].join(' · ')).slice(0, field.IMPORTED_DESCRIPTION_LENGTH) || null,
    payerAccount,
    bankId: reference,
    identity: reference
      ? `${keyOf(wordsOf(nameOf(fingerprintedPayer(all))))}\n${unformatted(reference).replace(/^0+/, '')}`
      : keyOf(wordsOf(inColumn).concat(wordsOf(all.join(' ')))),
  };
}
