import { useAction, useCall, useCan, useTeam } from '@ajour/shared-auth';
import { deleteTargetType, listTargetTypes, type TargetType, updateTargetType } from '@ajour/shared-domain/church';
import { notify, notifyError } from '@ajour/shared-host';
import { AddButton, Button, ConfirmDialog, useRecordDialogs } from '@ajour/shared-ui';
import { ArchivableName, useArchiveAction } from '@ajour/shared-ui/archiving';
import { type Column, DataTable } from '@ajour/shared-ui/grid';
import type { ReactNode } from 'react';
import { TabPage } from '../section/tab-page';
import { useT } from '../texts';
import { FundProgressList } from './fund-progress';
import { plainText } from './plain-text';
import { TargetTypeForm } from './target-type-form';

export function TargetTypeList(): ReactNode {
  const t = useT();
  const mayChange = useCan()('church.manage');
  const types = useCall(listTargetTypes, { teamId: useTeam().id });
  const updateType = useAction(updateTargetType);
  const deleteType = useAction(deleteTargetType);
  const { form, deleting, edit, remove } = useRecordDialogs<TargetType>();
  const doomed = deleting.subject;
  const archive = useArchiveAction<TargetType>(async ({ id, name, isArchived }) => {
    await updateType({ id, isArchived });
    notify(t(isArchived ? 'types.archived' : 'types.restored', { name }));
  }, notifyError);

  const columns: Column<TargetType>[] = [
    { id: 'priority', header: t('types.priority'), type: 'number', width: 96 },
    {
      id: 'name',
      header: t('name'),
      render: (type) => <ArchivableName {...type} />,
    },
    {
      id: 'targetTypeDescription',
      header: t('description'),
      grow: 2,
      hide: 'onPhone',
      value: (type) => plainText(type.targetTypeDescription),
    },
    {
      id: 'voluntaryStatement',
      header: t('types.statement'),
      grow: 2,
      hide: 'onPhone',
      value: (type) => plainText(type.voluntaryStatement) || t('types.standardStatement'),
    },
  ];

  return (
    <TabPage
      tab="targetTypes"
      actions={mayChange && <AddButton label={t('types.add')} onPress={() => form.open({})} />}
    >
      <FundProgressList />
      <DataTable
        name="targetTypes"
        label={t('tabs.targetTypes')}
        rows={types}
        columns={columns}
        rowId={({ id }) => id}
        rowLabel={({ name }) => name}
        rowActions={mayChange ? (type) => [edit(type), archive(type), remove(type)] : undefined}
        empty={{
          text: t('types.empty'),
          action: mayChange && <Button label={t('types.addFirst')} onPress={() => form.open({})} />,
        }}
      />
      {form.subject && <TargetTypeForm type={form.subject.row} types={types.data ?? []} onClose={form.close} />}
      {doomed && (
        <ConfirmDialog
          title={t('deleteNamed', { name: doomed.name })}
          description={t('types.deleteText')}
          onConfirm={() => deleteType({ id: doomed.id })}
          onClose={deleting.close}
        />
      )}
    </TabPage>
  );
}
