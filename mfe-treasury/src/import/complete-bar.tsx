import { sumAmounts } from '@ajour/shared-domain/money';
import { Button, Card, Inline, Notice, useFormat } from '@ajour/shared-ui';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { isReady, needsAccount, type Statement, type Statements } from './use-statements';

export function useTotals(statements: readonly Statement[]): { booked: number; waiting: number; total: string } {
  const { money } = useFormat();
  const summaries = statements.flatMap(({ preview }) => preview?.summary ?? []);
  return {
    booked: summaries.reduce((count, summary) => count + summary.import, 0),
    waiting: summaries.reduce((count, { unmatched }) => count + unmatched, 0),
    total: money(sumAmounts(summaries.map(({ totalAmount }) => totalAmount))),
  };
}

/** What Complete will do, with every doubt about it beside the button. */
export function CompleteBar({ statements }: { statements: Statements }): ReactNode {
  const t = useT();
  const open = statements.all.filter(({ isDone }) => !isDone);
  const ready = open.filter(isReady);
  const { booked, waiting, total } = useTotals(ready);
  const isVerifying = open.some((statement) => statement.isVerifying);
  const doubts = open.flatMap((statement) => {
    const { file, preview } = statement;
    const isLeftOut = !isReady(statement) && !statement.isVerifying;
    const sentences = isLeftOut
      ? [t(needsAccount(statement) ? 'import.needsAccount' : 'import.notReady')]
      : (preview?.notices ?? []);
    return sentences.map((sentence) => `${file.name}: ${sentence}`);
  });
  const verdict = [
    t('import.willBook', { count: booked, total }),
    waiting > 0 && t('import.willWait', { count: waiting }),
  ]
    .filter(Boolean)
    .join(' ');
  return (
    <Card>
      <Inline apart>
        <strong role="status">
          {isVerifying ? t('import.reading') : ready.length > 0 ? verdict : t('import.nothingYet')}
        </strong>
        <Button
          label={t('import.complete')}
          icon={Check}
          variant="primary"
          isDisabled={isVerifying || ready.length === 0}
          isPending={statements.isCompleting}
          onPress={statements.complete}
        />
      </Inline>
      {[...new Set(doubts)].map((doubt) => (
        <Notice key={doubt} kind="warning">
          {doubt}
        </Notice>
      ))}
    </Card>
  );
}
