import { useAction, useCall, useCan } from '@ajour/shared-auth';
import { listUserRoles, type RoleId, revokeRole, roleName, type UserRole } from '@ajour/shared-domain/access';
import { PersonLink, useSettings } from '@ajour/shared-host';
import {
  AddButton,
  Button,
  ConfirmDialog,
  Inline,
  Loaded,
  Page,
  Select,
  useDialog,
  useRecordDialogs,
} from '@ajour/shared-ui';
import { type Column, DataTable } from '@ajour/shared-ui/grid';
import { Link2, Send, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { InvitationDialog, type Invitee } from '../people/invitation-dialog';
import { InviteDialog } from '../people/invite-dialog';
import { WithSignInDialogs } from '../sign-in';
import { useT } from '../texts';
import { RoleForm } from './role-form';
import { useOrganizations } from './use-organizations';

export function RoleList(): ReactNode {
  const t = useT();
  const { churches, organizations, organization, choose } = useOrganizations();
  const roles = useCall(listUserRoles, organization && { organizationId: organization.organizationId });
  const revoke = useAction(revokeRole);
  const { form, deleting } = useRecordDialogs<UserRole>();
  const linking = useDialog<Invitee>();
  const inviting = useDialog<UserRole>();
  const { isExternal } = useSettings().oidc;
  const setsRule = useCan()('association.manage') && !isExternal;
  const doomed = deleting.subject;
  const link = ({ userId, userName }: UserRole): void => linking.open({ personId: userId, displayName: userName });
  const nameOf = ({ roleId }: UserRole): string => t(`roles.names.${roleName(roleId as RoleId)}`);

  const columns: Column<UserRole>[] = [
    { id: 'id', header: t('roles.id'), hide: 'always' },
    { id: 'userId', header: t('roles.userId'), width: 90, grow: 0, hide: 'onPhone' },
    {
      id: 'userName',
      header: t('roles.userName'),
      render: (row) => <PersonLink personId={row.userId}>{row.userName}</PersonLink>,
      phoneWidth: 86,
    },
    { id: 'roleName', header: t('roles.role'), phoneWidth: 126, value: nameOf },
    {
      id: 'hasLogin',
      header: t('people.login'),
      width: 340,
      phoneWidth: 100,
      grow: 0,
      value: ({ hasLogin }) => t(hasLogin ? 'yes' : 'no'),
      render: (role) =>
        role.hasLogin ? (
          t('yes')
        ) : (
          <Inline>
            <Button
              label={t('people.invite.action')}
              icon={Send}
              iconOnly="onPhone"
              onPress={() => inviting.open(role)}
            />
            <Button label={t('invitation.create')} icon={Link2} iconOnly="onPhone" onPress={() => link(role)} />
          </Inline>
        ),
    },
    {
      id: 'delete',
      header: '',
      width: 56,
      phoneWidth: 44,
      grow: 0,
      isSortable: false,
      render: (role) =>
        organization?.grantableRoles.includes(role.roleId) && (
          <Button
            label={t('roles.delete', { role: nameOf(role), name: role.userName })}
            icon={Trash2}
            iconOnly="always"
            variant="quiet"
            onPress={() => deleting.open(role)}
          />
        ),
    },
  ];

  const choices = organizations.map(({ organizationId, churchName }) => ({ value: organizationId, label: churchName }));
  return (
    <Page
      title={t('roles.title')}
      actions={
        <>
          {setsRule && <WithSignInDialogs>{({ SecondFactorButton }) => <SecondFactorButton />}</WithSignInDialogs>}
          {organization && <AddButton label={t('roles.add')} onPress={() => form.open({})} />}
        </>
      }
      filters={
        <Select
          label={t('roles.organization')}
          choices={choices}
          value={organization?.organizationId}
          onChange={choose}
        />
      }
    >
      <Loaded query={churches} height={400}>
        {() => (
          <DataTable
            name="roles"
            label={t('roles.title')}
            rows={roles}
            columns={columns}
            isPaged={false}
            rowId={({ id }) => id}
            rowLabel={({ userName }) => userName}
            empty={{
              text: t('roles.empty'),
              action: <Button label={t('roles.addFirst')} onPress={() => form.open({})} />,
            }}
          />
        )}
      </Loaded>
      {form.subject && organization && <RoleForm organization={organization} onClose={form.close} />}
      {linking.subject && <InvitationDialog person={linking.subject} onClose={linking.close} />}
      {inviting.subject && (
        <InviteDialog personIds={[inviting.subject.userId]} who={inviting.subject.userName} onClose={inviting.close} />
      )}
      {doomed && (
        <ConfirmDialog
          title={t('roles.deleteTitle')}
          description={
            <PersonLink
              personId={doomed.userId}
              within={(name) => t('roles.deleteText', { name, role: nameOf(doomed) })}
            >
              {doomed.userName}
            </PersonLink>
          }
          onConfirm={() => revoke({ id: doomed.id })}
          onClose={deleting.close}
        />
      )}
    </Page>
  );
}
