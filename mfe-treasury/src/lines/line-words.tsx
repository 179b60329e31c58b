import type { BankLine } from '@ajour/shared-domain/banking';
import { Muted, useFormat } from '@ajour/shared-ui';
import type { ReactNode } from 'react';

/** The bank's own words. A text that already opens with the payer's name does not get it twice. */
export function LineWords({ line }: { line: Pick<BankLine, 'date' | 'payer' | 'text'> }): ReactNode {
  const { date } = useFormat();
  const { payer, text } = line;
  return (
    <Muted>{[date(line.date), payer && !text?.includes(payer) ? payer : null, text].filter(Boolean).join(' · ')}</Muted>
  );
}
