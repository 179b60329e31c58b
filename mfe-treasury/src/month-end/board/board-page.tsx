import { useApi, useCall } from '@ajour/shared-auth';
import { type BoardReport, downloadBoardReport, getBoardReport } from '@ajour/shared-domain/month-end';
import { usePress } from '@ajour/shared-host';
import { Button, Card, Columns, Loaded, Muted, Stat, Stats, saveFile, useFormat } from '@ajour/shared-ui';
import { MonthChart } from '@ajour/shared-ui/charts';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { MonthEndPage, useChosenMonth } from '../month-end-page';
import { useT } from '../texts';
import { AccountTable } from './account-table';
import { PlaceTable } from './place-table';

export function BoardPage(): ReactNode {
  const t = useT();
  const api = useApi();
  const { dates } = useChosenMonth();
  const report = useCall(getBoardReport, dates);
  const downloading = usePress(() => api(downloadBoardReport, dates).then(saveFile));
  const action = (
    <Button label={t('board.pdf')} icon={Download} variant="primary" iconOnly="onPhone" {...downloading} />
  );
  return (
    <MonthEndPage tab="board" actions={action}>
      <Loaded query={report} height={640}>
        {(figures) => <Report report={figures} />}
      </Loaded>
    </MonthEndPage>
  );
}

function Report({ report }: { report: BoardReport }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { totals, fees, months, offAccounts } = report;
  const { headline } = format;
  const series = (
    name: 'received' | 'due' | 'lastYear',
    color: string,
  ): { label: string; color: string; amounts: number[] } => ({
    label: t(`board.${name}`),
    color,
    amounts: months.map((month) => month[name]),
  });
  return (
    <>
      <Stats>
        <Stat
          label={t('board.fromMembers')}
          value={headline(totals.received)}
          note={t('board.ofDue', { amount: headline(totals.due) })}
        />
        <Stat label={t('board.lastYear')} value={headline(totals.lastYear)} note={t('board.sameDays')} />
        <Stat label={t('board.otherIncome')} value={headline(totals.otherIncome)} />
        <Stat label={t('board.fees')} value={headline(fees)} />
      </Stats>
      <Card title={t('board.byPlace')}>
        {report.rows.length > 0 ? <PlaceTable report={report} /> : <Muted>{t('board.nothing')}</Muted>}
        {totals.work !== 0 && <Muted>{t('board.work', { amount: format.money(totals.work) })}</Muted>}
      </Card>
      <Columns minWidth={380}>
        {(['due', 'lastYear'] as const).map((line) => (
          <Card key={line} title={t(`board.against.${line}`)}>
            <MonthChart
              description={t(`board.against.${line}`)}
              months={months.map(({ month }) => month)}
              bars={[series('received', 'accent-text')]}
              line={series(line, 'muted')}
            />
          </Card>
        ))}
      </Columns>
      <Card title={t('board.proof')}>
        {report.accounts.length > 0 && <AccountTable accounts={report.accounts} />}
        <Muted>{t('board.offAccounts', { amount: format.money(offAccounts) })}</Muted>
      </Card>
    </>
  );
}
