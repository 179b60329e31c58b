import { intlTag, type Locale } from '@ajour/shared-domain/languages';
import { toAmount } from '@ajour/shared-domain/money';
import { PDF_COLOURS, type Pdf } from '#platform/pdf';
import { monthEndTexts } from '../wording';
import type { Report } from './board-report';

const HEIGHT = 120;
const AXIS_WIDTH = 48;
const LAST_YEAR_COLOUR = '#b9b7c6';

/** The first of 1, 2 and 5 times a power of ten that three steps reach the amount with. */
function stepFor(largest: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(largest / 3, 1)));
  return ([1, 2, 5].find((factor) => factor * power * 3 >= largest) ?? 10) * power;
}

/** Draws each month's bar beside last year's, with a line at what was due. */
export function drawMonths(pdf: Pdf, months: Report['months'], locale: Locale): void {
  const { doc } = pdf;
  const t = monthEndTexts(locale);
  const tag = intlTag(locale);
  const largest = Math.max(
    1,
    ...months.flatMap(({ received, due, lastYear }) => [received, due, lastYear]).map(toAmount),
  );
  const step = stepFor(largest);
  const steps = Math.ceil(largest / step);
  pdf.makeRoom(HEIGHT + 50);
  const [left, bottom] = [pdf.left + AXIS_WIDTH, doc.y + HEIGHT + 6];
  const slot = (pdf.width - AXIS_WIDTH) / months.length;
  const yOf = (amount: number): number => bottom - (Math.max(0, amount) / (step * steps)) * HEIGHT;
  const label = (text: string, x: number, y: number, width: number, align: 'left' | 'center' | 'right'): void => {
    doc.y = y;
    pdf.text(text, { x, width, align, size: 7.5, colour: PDF_COLOURS.muted });
  };
  const bar = (x: number, y: number, width: number, height: number, colour: string): void =>
    void doc.rect(x, y, width, height).fill(colour);

  for (let at = 0; at <= steps; at += 1) {
    bar(left, yOf(at * step), pdf.width - AXIS_WIDTH, 0.4, PDF_COLOURS.rule);
    label((at * step).toLocaleString(tag), pdf.left, yOf(at * step) - 4, AXIS_WIDTH - 4, 'right');
  }
  for (const [at, { month, received, lastYear, due }] of months.entries()) {
    const x = left + at * slot;
    const [before, now] = [yOf(toAmount(lastYear)), yOf(toAmount(received))];
    bar(x + slot * 0.14, before, slot * 0.28, bottom - before, LAST_YEAR_COLOUR);
    bar(x + slot * 0.45, now, slot * 0.41, bottom - now, PDF_COLOURS.accent);
    if (due > 0) bar(x + slot * 0.06, yOf(toAmount(due)) - 0.6, slot * 0.88, 1.2, PDF_COLOURS.ink);
    label(new Date(month).toLocaleDateString(tag, { month: 'short', timeZone: 'UTC' }), x, bottom + 4, slot, 'center');
  }
  const legend = [
    [t('board.received'), PDF_COLOURS.accent, 7],
    [t('board.lastYear'), LAST_YEAR_COLOUR, 7],
    [t('board.due'), PDF_COLOURS.ink, 1.2],
  ] as const;
  for (const [at, [text, colour, height]] of legend.entries()) {
    bar(left + at * 110, bottom + 25 - height / 2, 10, height, colour);
    label(text, left + at * 110 + 14, bottom + 20.5, 92, 'left');
  }
  doc.y = bottom + 44;
}
