import { RECONCILED_PARTS, TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { sumAmounts } from '@ajour/shared-domain/money';
import type { BoardReport } from '@ajour/shared-domain/month-end';
import { Badge, useFormat } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useT as useTreasuryT } from '../../texts';
import { useChosenMonth } from '../month-end-page';
import { ReportTable } from '../report-table';
import { useT } from '../texts';

const FIGURES = ['total', ...RECONCILED_PARTS] as const;

/** Each account's reconciliation. A figure leads to the lines behind it. */
export function AccountTable({ accounts }: Pick<BoardReport, 'accounts'>): ReactNode {
  const [t, treasuryT] = [useT(), useTreasuryT()];
  const { amount } = useFormat();
  const { fromDate, toDate } = useChosenMonth().dates;
  const rows = accounts.map((account) => ({
    key: account.accountId,
    cells: [
      account.name,
      ...FIGURES.map((part) => (
        <Link key={part} to={`${TREASURY_PATHS.account(account.accountId)}?period=${fromDate}_${toDate}&part=${part}`}>
          {amount(account[part])}
        </Link>
      )),
      <Badge key="state" tone={account.isClosed ? 'green' : 'neutral'}>
        {t(account.isClosed ? 'close.closed' : 'close.open')}
      </Badge>,
    ],
  }));
  return (
    <ReportTable
      label={t('board.proof')}
      headers={[
        t('board.account'),
        treasuryT('proof.total'),
        ...RECONCILED_PARTS.map((part) => treasuryT(`parts.${part}`)),
        t('board.state'),
      ]}
      rows={rows}
      totals={[
        t('board.total'),
        ...FIGURES.map((part) => amount(sumAmounts(accounts.map((account) => account[part])))),
        null,
      ]}
    />
  );
}
