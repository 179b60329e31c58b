import { useAction, useApi, useCall, useCan } from '@ajour/shared-auth';
import {
  deleteJournalExport,
  downloadJournalExport,
  type JournalExport,
  listJournalExports,
} from '@ajour/shared-domain/month-end';
import { notifyError } from '@ajour/shared-host';
import { Card, ConfirmDialog, Menu, saveFile, useDialog, useFormat } from '@ajour/shared-ui';
import { Download, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ReportTable } from '../report-table';
import { useT } from '../texts';

export function ExportList(): ReactNode {
  const t = useT();
  const api = useApi();
  const format = useFormat();
  const isTreasurer = useCan()('payments.match');
  const exports = useCall(listJournalExports, {}).data ?? [];
  const takeBack = useAction(deleteJournalExport);
  const takingBack = useDialog<JournalExport>();
  const doomed = takingBack.subject;
  if (exports.length === 0) return null;

  const periodOf = ({ fromDate, toDate }: JournalExport): string => `${format.date(fromDate)} – ${format.date(toDate)}`;
  const download = (id: number): void => void api(downloadJournalExport, { id }).then(saveFile, notifyError);
  const rows = exports.map((one, at) => {
    const actions = [
      { label: t('journal.again'), icon: Download, onAction: () => download(one.id) },
      ...(isTreasurer && at === 0
        ? [{ label: t('journal.takeBack'), icon: Undo2, onAction: () => takingBack.open(one) }]
        : []),
    ];
    const menu = <Menu key={one.id} label={t('journal.actionsFor', { period: periodOf(one) })} actions={actions} />;
    return {
      key: one.id,
      cells: [
        periodOf(one),
        format.dateTime(one.createdAt),
        t(`journal.formats.${one.format}`),
        format.number(one.rowCount),
        format.number(one.corrections),
        menu,
      ],
    };
  });
  return (
    <Card title={t('journal.exports')}>
      <ReportTable
        label={t('journal.exports')}
        headers={(['period', 'made', 'format', 'rows', 'ofThemCorrections', 'actions'] as const).map((name) =>
          t(`journal.${name}`),
        )}
        rows={rows}
      />
      {doomed && (
        <ConfirmDialog
          title={t('journal.takeBackTitle', { period: periodOf(doomed) })}
          description={t('journal.takeBackText')}
          confirmLabel={t('journal.takeBack')}
          icon={Undo2}
          onConfirm={() => takeBack({ id: doomed.id })}
          onClose={takingBack.close}
        />
      )}
    </Card>
  );
}
