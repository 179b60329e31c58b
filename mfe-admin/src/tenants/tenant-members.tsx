import { useAction, useCall, usePagedSource } from '@ajour/shared-auth';
import { field } from '@ajour/shared-domain/api';
import { listAllMembers } from '@ajour/shared-domain/people';
import { listTenantMembers, type TenantMember, updateTenantMembers } from '@ajour/shared-domain/tenants';
import { PersonLink } from '@ajour/shared-host';
import { AddButton, Button, ConfirmDialog, LinkButton, Page, useDialog } from '@ajour/shared-ui';
import { FormDialog, PeopleField } from '@ajour/shared-ui/forms';
import { type Column, PagedTable, useSelection } from '@ajour/shared-ui/grid';
import { ArrowLeft, UserMinus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useT } from '../texts';
import { useFailureNotice } from '../use-failure-notice';

const addition = updateTenantMembers.input.extend({ memberIdsToAdd: field.ids });

export function TenantMembers(): ReactNode {
  const t = useT();
  const id = Number(useParams().tenantId);
  const name = useCall(listTenantMembers, { id, limit: 1 }).data?.page.tenantName;
  const source = usePagedSource(listTenantMembers, { id });
  const update = useAction(updateTenantMembers);
  const selection = useSelection();
  const adding = useDialog<true>();
  const removing = useDialog<{ ids: number[]; title: string }>();
  const leaving = removing.subject;

  const columns: Column<TenantMember>[] = [
    { id: 'userId', header: t('roles.userId'), width: 100, grow: 0, hide: 'onPhone' },
    {
      id: 'displayName',
      header: t('tenants.name'),
      render: (row) => <PersonLink personId={row.userId}>{row.displayName}</PersonLink>,
      phoneWidth: 120,
    },
    { id: 'teamName', header: t('tenants.team'), phoneWidth: 100, isSortable: false },
  ];
  const count = selection.ids.size;
  const removeSelected = (): void =>
    removing.open({ ids: [...selection.ids], title: t('tenants.removeMany', { count }) });

  return (
    <Page
      title={name ?? t('tenants.members')}
      context={t('tenants.membersOf')}
      actions={
        <>
          <LinkButton to="/administration/tenants/all" label={t('tenants.all')} icon={ArrowLeft} iconOnly="onPhone" />
          <AddButton label={t('tenants.addMembers')} onPress={() => adding.open(true)} />
        </>
      }
    >
      <PagedTable
        name="tenantMembers"
        label={t('tenants.members')}
        source={source}
        columns={columns}
        defaultSort="displayName"
        selection={selection}
        toolbar={count > 0 && <Button label={t('tenants.remove')} icon={UserMinus} onPress={removeSelected} />}
        rowId={({ userId }) => userId}
        rowLabel={({ displayName }) => displayName}
        rowActions={({ userId, displayName }) => [
          {
            label: t('tenants.remove'),
            icon: UserMinus,
            isDanger: true,
            onAction: () => removing.open({ ids: [userId], title: t('tenants.removeOne', { name: displayName }) }),
          },
        ]}
        empty={{
          text: t('tenants.noMembers'),
          action: <Button label={t('tenants.addFirstMembers')} onPress={() => adding.open(true)} />,
        }}
      />
      {adding.subject && <AddMembersForm id={id} onClose={adding.close} />}
      {leaving && (
        <ConfirmDialog
          title={leaving.title}
          description={t('tenants.deleteText')}
          confirmLabel={t('tenants.remove')}
          icon={UserMinus}
          onConfirm={() => update({ id, tenantId: id, memberIdsToDelete: leaving.ids }).then(() => selection.set([]))}
          onClose={removing.close}
        />
      )}
    </Page>
  );
}

function AddMembersForm({ id, onClose }: { id: number; onClose(): void }): ReactNode {
  const t = useT();
  const update = useAction(updateTenantMembers);
  const people = usePagedSource(listAllMembers, {});
  const failure = useFailureNotice(t('tenants.addMembersFailed'));
  return (
    <FormDialog
      title={t('tenants.addMembers')}
      schema={addition}
      initial={{ id, tenantId: id }}
      onSubmit={(values) => failure.watch(update(values))}
      onClose={onClose}
    >
      {failure.notice}
      <PeopleField name="memberIdsToAdd" label={t('tenants.people')} source={people} autoFocus />
    </FormDialog>
  );
}
