import { field } from '@ajour/shared-domain/api';
import { type Line, unformatted } from '#core/imports';
import { remembering } from '../../words/remembering';
import { isFiller, isParticle } from '../../words/vocabulary';
import { payerKey, singleSpaced, tokensOf, wordsOf } from '../../words/words';
import { fingerprintedPayer, labelledWords, withoutAddress } from '../labels';
import type { LineFacts } from '../source';
import { isProse } from './cell-words';
import type { TextColumns } from './text-columns';

export interface RowText extends Pick<LineFacts, 'payer' | 'isPayerStated' | 'payerAccount' | 'text'> {
  /** The cell in the column that was taken for the bank's reference. */
  bankId: string | null;
}

const MAX_PAYER = 200;

const firstToken = (word: string): string => (/^[a-z]+$/i.test(word) ? word.toLowerCase() : (tokensOf(word)[0] ?? ''));

/** The first run of capitalised words that are not the bank's own, as in `Overføring Innland Turid Nes`. */
function nameIn(text: string): string {
  const run: string[] = [];
  for (const word of withoutAddress(text).split(/\s+/, 40)) {
    const token = firstToken(word);
    const isOfName = isParticle(token) ? run.length > 0 : /^\p{Lu}[^\d:/]*$/u.test(word) && !isFiller(token);
    if (isOfName) run.push(word);
    else if (run.length > 1) break;
    else run.length = 0;
  }
  while (isParticle(firstToken(run.at(-1) ?? ''))) run.pop();
  return run.length > 1 ? run.join(' ').replace(/[,.]$/, '') : '';
}

function referenceOf(line: Line): string | null {
  const written = line.text('reference').slice(0, 200);
  return /^(not ?provided|nonref|[-0]*)$/i.test(written) ? null : written;
}

const payerCell = (line: Line): string => line.text('payer').slice(0, MAX_PAYER);
const statedPayer = (line: Line, labelled: string | null): string =>
  withoutAddress(payerCell(line) || (labelled ?? '').slice(0, MAX_PAYER));

/** Reads the free text of one file's rows. */
export class RowTextReader {
  private readonly nameIn = remembering(nameIn);
  private readonly keyOf = remembering(payerKey);

  constructor(private readonly columns: TextColumns) {}

  /** The words that make two rows the same, whichever column is taken for the payer. */
  identityOf(line: Line): string {
    const { all } = this.textsOf(line);
    const reference = referenceOf(line);
    return reference
      ? `${this.keyOf(statedPayer(line, fingerprintedPayer(all)))}\n${unformatted(reference).replace(/^0+/, '')}`
      : this.keyOf(`${payerCell(line)} ${all.join(' ')}`);
  }

  /** Who paid and what they wrote, from wherever the row has it. */
  read(line: Line): RowText {
    const { constants } = this.columns;
    const { written, all } = this.textsOf(line);
    const texts = all.filter((text) => !constants.has(text));
    const { payer: labelledPayer, payerAccount, text: message } = labelledWords(all);
    const stated = statedPayer(line, labelledPayer);
    const isNobody = !stated || constants.has(payerCell(line)) || wordsOf(stated).every(isFiller);
    const certain = isNobody ? '' : singleSpaced(stated);
    const payer = certain || this.likelyPayer(texts)?.slice(0, MAX_PAYER) || null;
    // Without a stated payer, any cell may be the one that names them.
    const parts = certain ? (message ? [message] : written.length > 0 ? written : all) : texts;
    return {
      payer,
      isPayerStated: certain ? 1 : 0,
      text: singleSpaced([...new Set(parts)].join(' · ')).slice(0, field.IMPORTED_DESCRIPTION_LENGTH) || null,
      payerAccount,
      bankId: referenceOf(line),
    };
  }

  /** The row's messages, and its other cells that read as words. */
  private textsOf(line: Line): { written: string[]; all: string[] } {
    const cellsOf = (indexes: readonly number[]): string[] =>
      indexes.map((index) => line.cell(index).slice(0, field.IMPORTED_DESCRIPTION_LENGTH)).filter(Boolean);
    const written = cellsOf(this.columns.messages);
    return { written, all: written.concat(cellsOf(this.columns.others).filter(isProse)) };
  }

  /** A cell that opens with a name is likelier to be the payer's than a message that has one further in. */
  private likelyPayer(texts: readonly string[]): string | undefined {
    const names = texts.map((text) => this.nameIn(text));
    return (
      names.find((name, index) => name && singleSpaced(texts[index] ?? '').startsWith(name)) ?? names.find(Boolean)
    );
  }
}
