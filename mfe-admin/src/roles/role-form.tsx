import { useAction } from '@ajour/shared-auth';
import { grantRole, ROLE, type RoleId, roleName, UNASSIGNED } from '@ajour/shared-domain/access';
import { FormDialog, PersonField, SelectField, useFormValue } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { useFailureNotice } from '../use-failure-notice';
import type { RoleHolder } from './use-organizations';
import { usePeopleWithChurch } from './use-people-with-church';

interface Props {
  organization: RoleHolder;
  onClose(): void;
}

export function RoleForm({ organization, onClose }: Props): ReactNode {
  const t = useT();
  const grant = useAction(grantRole);
  const failure = useFailureNotice(t('roles.failed'));
  const people = usePeopleWithChurch();
  const { organizationId, churchName } = organization;
  // Global administrators belong to no church, and every other role needs one.
  const roles = organization.grantableRoles.filter(
    (role) => (role === ROLE.GlobalAdmin) === (organizationId === UNASSIGNED),
  ) as RoleId[];
  return (
    <FormDialog
      title={t('roles.addIn', { name: churchName })}
      schema={grantRole.input}
      initial={{ organizationId }}
      onSubmit={(role) => failure.watch(grant(role))}
      onClose={onClose}
    >
      {failure.notice}
      <PersonField name="userId" label={t('roles.person')} hint={t('roles.personHint')} source={people} autoFocus />
      <RoleField roles={roles} />
    </FormDialog>
  );
}

function RoleField({ roles }: { roles: readonly RoleId[] }): ReactNode {
  const t = useT();
  const chosen = useFormValue<RoleId>('roleId');
  const choices = roles.map((value) => ({ value, label: t(`roles.names.${roleName(value)}`) }));
  return (
    <SelectField
      name="roleId"
      label={t('roles.role')}
      choices={choices}
      hint={chosen && t(`roles.rights.${roleName(chosen)}`)}
    />
  );
}
