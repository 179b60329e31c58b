import { useCan, usePagedSource } from '@ajour/shared-auth';
import { listTeamMembers, type Person } from '@ajour/shared-domain/people';
import { AddButton, LinkButton, Page, useDialog, useRecordDialogs } from '@ajour/shared-ui';
import { type Column, PagedTable } from '@ajour/shared-ui/grid';
import { FileUp, KeyRound, Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { InvitationDialog } from './invitation-dialog';
import { PersonForm } from './person-form';

const IMPORT_PATH = '/administration/people/import';

export function PeopleList(): ReactNode {
  const t = useT();
  const can = useCan();
  const source = usePagedSource(listTeamMembers, {});
  const { form, edit } = useRecordDialogs<Person>();
  const inviting = useDialog<Person>();

  const columns: Column<Person>[] = [
    { id: 'displayName', header: t('people.name') },
    { id: 'externalId', header: t('people.externalId'), width: 140, grow: 0, hide: 'onPhone' },
    { id: 'clubName', header: t('people.club') },
    { id: 'birthDate', header: t('people.birthDate'), type: 'date', hide: 'onPhone' },
    { id: 'email', header: t('people.email'), width: 200, hide: 'onPhone' },
    { id: 'cellPhone', header: t('people.cellPhone'), hide: 'always' },
    {
      id: 'hasLogin',
      header: t('people.login'),
      width: 90,
      grow: 0,
      isSortable: false,
      hide: 'onPhone',
      value: ({ hasLogin }) => (hasLogin ? t('yes') : ''),
    },
  ];

  const actions = (
    <>
      <LinkButton to={IMPORT_PATH} label={t('people.import')} icon={FileUp} iconOnly="onPhone" />
      <AddButton label={t('people.add')} onPress={() => form.open({})} />
    </>
  );
  return (
    <Page title={t('people.title')} actions={actions}>
      <PagedTable
        name="people"
        label={t('people.title')}
        source={source}
        columns={columns}
        defaultSort="displayName"
        exportAs={t('people.title')}
        rowId={({ personId }) => personId}
        rowLabel={({ displayName }) => displayName}
        rowActions={(person) => [
          edit(person),
          !person.hasLogin && { label: t('invitation.create'), icon: Link2, onAction: () => inviting.open(person) },
          person.hasLogin &&
            can('team.oversee') && {
              label: t('invitation.createPassword'),
              icon: KeyRound,
              onAction: () => inviting.open(person),
            },
        ]}
        empty={{ text: t('people.empty'), action: <LinkButton to={IMPORT_PATH} label={t('people.importFirst')} /> }}
      />
      {form.subject && <PersonForm person={form.subject.row} onClose={form.close} />}
      {inviting.subject && <InvitationDialog person={inviting.subject} onClose={inviting.close} />}
    </Page>
  );
}
