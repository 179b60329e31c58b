import { useAction, useCan, usePagedSource } from '@ajour/shared-auth';
import { type DueReceipt, issueTaxReceipts, listDueReceipts, noticeValidUntil } from '@ajour/shared-domain/tax';
import { PersonLink } from '@ajour/shared-host';
import {
  Badge,
  Button,
  ConfirmDialog,
  Inline,
  Muted,
  Notice,
  type Tone,
  useDialog,
  useFormat,
  useProblemText,
} from '@ajour/shared-ui';
import { type Column, PagedTable } from '@ajour/shared-ui/grid';
import { Stamp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { CountryProps } from '../country-props';
import { OpeningNotice } from '../opening-notice';
import { useT } from '../texts';

const TONES: Record<DueReceipt['status'], Tone> = { ready: 'green', noAddress: 'yellow', refunded: 'red' };

export function DueList({ year, settings, onEditSettings }: CountryProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const textOf = useProblemText();
  const navigate = useNavigate();
  const mayEdit = useCan()('church.manage');
  const issue = useAction(issueTaxReceipts);
  const asking = useDialog<{ title: string; personId?: number }>();
  const asked = asking.subject;
  const date = settings.noticeDate && noticeValidUntil(settings.noticeDate, settings.isProvisional);
  const mayIssue = mayEdit && date !== null && date >= format.today;

  const columns: Column<DueReceipt>[] = [
    {
      id: 'name',
      header: t('name'),
      render: (row) => <PersonLink personId={row.personId}>{row.name}</PersonLink>,
      width: 180,
      phoneWidth: 90,
    },
    {
      id: 'status',
      header: t('status'),
      width: 220,
      phoneWidth: 108,
      isSortable: false,
      value: ({ status }) => t(`due.statuses.${status}`),
      render: ({ status }) => <Badge tone={TONES[status]}>{t(`due.statuses.${status}`)}</Badge>,
    },
    { id: 'amount', header: t('amount'), type: 'money', width: 130, phoneWidth: 92 },
  ];

  return (
    <>
      {!(date && date >= format.today) && (
        <Notice kind="warning" action={mayEdit && <Button label={t('settings.fillIn')} onPress={onEditSettings} />}>
          {textOf(date ? { code: 'noticeExpired', params: { date } } : { code: 'noticeNeeded' })}
        </Notice>
      )}
      <PagedTable
        name="dueReceipts"
        label={t('due.tab')}
        source={usePagedSource(listDueReceipts, { year })}
        summary={(page) => (
          <>
            <OpeningNotice amount={page?.openingBalances} />
            {mayIssue && (
              <Inline>
                <Button
                  label={t('due.issueAll', { givers: page?.ready ?? 0 })}
                  icon={Stamp}
                  variant="primary"
                  isDisabled={!page?.ready}
                  onPress={() =>
                    asking.open({ title: t('due.issueAllTitle', { year: String(year), givers: page?.ready ?? 0 }) })
                  }
                />
                <Muted>{t('due.validUntil', { date: format.date(date) })}</Muted>
              </Inline>
            )}
          </>
        )}
        totals={({ totals }) => totals}
        columns={columns}
        rowId={({ personId }) => personId}
        rowLabel={({ name }) => name}
        rowActions={
          mayIssue
            ? ({ personId, name }) => [
                {
                  label: t('due.issue'),
                  icon: Stamp,
                  onAction: () => asking.open({ title: t('due.issueTitle', { name }), personId }),
                },
              ]
            : undefined
        }
        empty={{ text: t('due.empty') }}
      />
      {asked && (
        <ConfirmDialog
          title={asked.title}
          description={t('due.issueText')}
          confirmLabel={t('due.issue')}
          icon={Stamp}
          variant="primary"
          onConfirm={() =>
            issue({ year, personId: asked.personId }).then(() => navigate(`?show=receipts&year=${year}`))
          }
          onClose={asking.close}
        />
      )}
    </>
  );
}
