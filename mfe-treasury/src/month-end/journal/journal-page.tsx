import { useCall, useCan } from '@ajour/shared-auth';
import { listBookkeepingNumbers } from '@ajour/shared-domain/month-end';
import { Button, Menu, Select, useDialog, useSearchParam } from '@ajour/shared-ui';
import { Download, Hash, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { MonthEndPage, useChosenMonth } from '../month-end-page';
import { useT } from '../texts';
import { ExportDialog } from './export-dialog';
import { ExportList } from './export-list';
import { JournalTable } from './journal-table';
import { NumbersDialog } from './numbers-dialog';

const VIEWS = ['all', 'dailySums', 'sinceExport'] as const;

export function JournalPage(): ReactNode {
  const t = useT();
  const isTreasurer = useCan()('payments.match');
  const { dates } = useChosenMonth();
  const headings = useCall(listBookkeepingNumbers, {}).data;
  const [heading, chooseHeading] = useSearchParam('heading');
  const [chosenView, chooseView] = useSearchParam('view');
  const view = VIEWS.find((known) => known === chosenView) ?? 'all';
  const dialog = useDialog<'export' | 'copy' | 'numbers'>();
  const copy = { label: t('journal.copy'), icon: Download, onAction: () => dialog.open('copy') };
  const numbers = { label: t('journal.numbers'), icon: Hash, onAction: () => dialog.open('numbers') };
  const toNumbers = <Button label={numbers.label} icon={Hash} onPress={numbers.onAction} />;

  const actions = isTreasurer ? (
    <>
      <Button
        label={t('journal.export')}
        icon={Send}
        variant="primary"
        iconOnly="onPhone"
        onPress={() => dialog.open('export')}
      />
      <Menu label={t('journal.more')} actions={[numbers, copy]} />
    </>
  ) : (
    <Button label={copy.label} icon={Download} onPress={copy.onAction} variant="primary" iconOnly="onPhone" />
  );
  const filters = (
    <>
      <Select
        label={t('journal.view')}
        choices={VIEWS.map((value) => ({ value, label: t(`journal.views.${value}`) }))}
        value={view}
        onChange={chooseView}
      />
      <Select
        label={t('journal.heading')}
        choices={[
          { value: null, label: t('journal.allHeadings') },
          ...(headings ?? []).map((one) => ({ value: one.heading, label: one.name })),
        ]}
        value={heading ?? null}
        onChange={(chosen) => chooseHeading(chosen ?? undefined)}
      />
    </>
  );
  return (
    <MonthEndPage tab="journal" actions={actions} filters={filters}>
      <JournalTable
        filter={{ ...dates, heading, dailySums: view === 'dailySums', sinceExport: view === 'sinceExport' }}
        toNumbers={isTreasurer && toNumbers}
      />
      <ExportList />
      {dialog.subject === 'numbers' && headings && <NumbersDialog headings={headings} onClose={dialog.close} />}
      {(dialog.subject === 'export' || dialog.subject === 'copy') && (
        <ExportDialog isCopy={dialog.subject === 'copy'} toNumbers={toNumbers} onClose={dialog.close} />
      )}
    </MonthEndPage>
  );
}
