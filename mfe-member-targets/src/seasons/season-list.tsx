import { useAction, useCall, useCan, useTeam } from '@ajour/shared-auth';
import { deleteLocalSeason, type LocalSeason, listLocalSeasons } from '@ajour/shared-domain/church';
import { AddButton, Button, ConfirmDialog, useRecordDialogs } from '@ajour/shared-ui';
import { type Column, DataTable } from '@ajour/shared-ui/grid';
import type { ReactNode } from 'react';
import { TabPage } from '../section/tab-page';
import { useT } from '../texts';
import { SeasonForm } from './season-form';

export function SeasonList(): ReactNode {
  const t = useT();
  const mayChange = useCan()('church.manage');
  const seasons = useCall(listLocalSeasons, { teamId: useTeam().id });
  const deleteSeason = useAction(deleteLocalSeason);
  const { form, deleting, edit, remove } = useRecordDialogs<LocalSeason>();
  const doomed = deleting.subject;

  const columns: Column<LocalSeason>[] = [
    { id: 'name', header: t('name'), phoneWidth: 90 },
    { id: 'startDateTimeLocal', header: t('startDate'), type: 'date' },
    { id: 'endDateTimeLocal', header: t('endDate'), type: 'date' },
  ];

  return (
    <TabPage
      tab="localSeasons"
      actions={mayChange && <AddButton label={t('seasons.add')} onPress={() => form.open({})} />}
    >
      <DataTable
        name="localSeasons"
        label={t('tabs.localSeasons')}
        rows={seasons}
        columns={columns}
        rowId={({ id }) => id}
        rowLabel={({ name }) => name}
        rowActions={mayChange ? (season) => [edit(season), remove(season)] : undefined}
        empty={{
          text: t('seasons.empty'),
          action: mayChange && <Button label={t('seasons.addFirst')} onPress={() => form.open({})} />,
        }}
      />
      {form.subject && <SeasonForm season={form.subject.row} seasons={seasons.data ?? []} onClose={form.close} />}
      {doomed && (
        <ConfirmDialog
          title={t('deleteNamed', { name: doomed.name })}
          description={t('seasons.deleteText')}
          onConfirm={() => deleteSeason({ id: doomed.id })}
          onClose={deleting.close}
        />
      )}
    </TabPage>
  );
}
