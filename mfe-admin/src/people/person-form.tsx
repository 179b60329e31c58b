import { useAction, useCall, usePagedSource, useTeam } from '@ajour/shared-auth';
import { futureDateProblems } from '@ajour/shared-domain/ledger';
import { listClubs } from '@ajour/shared-domain/organizations';
import { createMember, listTeamMembers, type Person, updateMember } from '@ajour/shared-domain/people';
import { notify } from '@ajour/shared-host';
import { Columns, useFormat } from '@ajour/shared-ui';
import { DateField, FormDialog, PeopleField, PersonField, SelectField, TextField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';

export function PersonForm({ person, onClose }: { person: Person | undefined; onClose(): void }): ReactNode {
  const t = useT();
  const { today } = useFormat();
  const clubs = useCall(listClubs, { teamId: useTeam().id }).data ?? [];
  const people = usePagedSource(listTeamMembers, {});
  const create = useAction(createMember);
  const update = useAction(updateMember);
  const clubChoices = [
    { value: null, label: t('people.noClub') },
    ...clubs.map(({ id, name }) => ({ value: id, label: name })),
  ];

  return (
    <FormDialog
      title={t(person ? 'people.edit' : 'people.add')}
      schema={createMember.input}
      initial={person ?? { clubId: null }}
      check={({ birthDate }) => futureDateProblems('birthDate', birthDate, today)}
      onSubmit={async (values) => {
        const saved = await (person ? update({ ...person, ...values }) : create(values));
        notify(t('people.saved', { name: saved.displayName }));
      }}
      onClose={onClose}
    >
      <Columns>
        <TextField name="firstName" label={t('people.firstName')} autoFocus />
        <TextField name="lastName" label={t('people.lastName')} />
        <TextField name="externalId" label={t('people.externalId')} />
        <DateField name="birthDate" label={t('people.birthDate')} />
        <TextField name="email" type="email" label={t('people.email')} />
        <TextField name="cellPhone" type="tel" label={t('people.cellPhone')} />
      </Columns>
      <SelectField name="clubId" label={t('people.club')} choices={clubChoices} />
      <PersonField name="spouseId" label={t('people.spouse')} source={people} initialName={person?.spouseDisplayName} />
      <PeopleField
        name="guardianIds"
        label={t('people.guardians')}
        hint={t('people.guardiansHint')}
        source={people}
        initial={person?.guardians}
      />
    </FormDialog>
  );
}
