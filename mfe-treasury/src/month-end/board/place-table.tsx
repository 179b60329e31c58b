import { fromAmount, percentage } from '@ajour/shared-domain/money';
import { type BoardFigures, type BoardReport, MONTH_END_PATHS } from '@ajour/shared-domain/month-end';
import { ProgressBar, useFormat } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useChosenMonth } from '../month-end-page';
import { ReportTable } from '../report-table';
import { useT } from '../texts';

/** The church, each fund and each club. A name leads to the journal's rows behind its figures. */
export function PlaceTable({ report: { rows, totals } }: { report: BoardReport }): ReactNode {
  const t = useT();
  const { amount } = useFormat();
  const { query } = useChosenMonth();
  const figures = (name: string, { received, due, lastYear, otherIncome }: BoardFigures): ReactNode[] => [
    amount(received),
    amount(due),
    due > 0 && (
      <ProgressBar label={name} value={percentage(fromAmount(received), fromAmount(due))} isBehind={received < due} />
    ),
    amount(lastYear),
    amount(otherIncome),
  ];
  return (
    <ReportTable
      label={t('board.byPlace')}
      headers={(['for', 'received', 'due', 'share', 'lastYear', 'otherIncome'] as const).map((name) =>
        t(`board.${name}`),
      )}
      rows={rows.map(({ heading, name, ...own }) => ({
        key: heading,
        cells: [
          <Link key={heading} to={`${MONTH_END_PATHS.journal}?${query}&heading=${heading}`}>
            {name}
          </Link>,
          ...figures(name, own),
        ],
      }))}
      totals={[t('board.total'), ...figures(t('board.total'), totals)]}
    />
  );
}
