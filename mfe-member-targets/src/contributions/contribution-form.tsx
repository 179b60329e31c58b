import { useAction, useApi, useCall, useTeam } from '@ajour/shared-auth';
import {
  type Contribution,
  contributionFields,
  createContribution,
  listTargetTypes,
  updateContribution,
} from '@ajour/shared-domain/church';
import type { EntryKind } from '@ajour/shared-domain/ledger';
import { notify } from '@ajour/shared-host';
import { useFormat } from '@ajour/shared-ui';
import { CheckboxField, SelectField, useFormValue } from '@ajour/shared-ui/forms';
import { EntryForm, ResemblingNotice } from '@ajour/shared-ui/ledger';
import type { ReactNode } from 'react';
import { MemberField } from '../section/member-field';
import { useT } from '../texts';

interface Props {
  contribution: Contribution | undefined;
  onClose(): void;
}

export function ContributionForm({ contribution, onClose }: Props): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const teamId = useTeam().id;
  const api = useApi();
  const update = useAction(updateContribution);
  const create = useAction(createContribution, {
    amend: (saved, entry) => update({ ...saved, ...entry, version: undefined }),
  });
  return (
    <EntryForm
      title={t(contribution ? 'contributions.edit' : 'contributions.add')}
      schema={contributionFields}
      dateField="contributionDateTimeLocal"
      entry={contribution}
      memberField={<MemberField initialName={contribution?.memberDisplayName} />}
      onSubmit={async (values) => {
        const entry = { ...values, teamId, isSelfReported: values.kind === 'payment' && values.isSelfReported };
        const saved = await (contribution ? update({ ...contribution, ...entry }) : create(entry));
        notify(t('contributions.saved', { amount: money(saved.amount), name: saved.memberDisplayName }));
      }}
      onClose={onClose}
    >
      <FundField fundId={contribution?.fundId} />
      <SelfReportedField />
      {!contribution && (
        <ResemblingNotice
          api={api}
          teamId={teamId}
          ledger="church"
          fields={{ person: 'memberId', date: 'contributionDateTimeLocal' }}
        />
      )}
    </EntryForm>
  );
}

function FundField({ fundId }: { fundId: number | null | undefined }): ReactNode {
  const t = useT();
  const types = useCall(listTargetTypes, { teamId: useTeam().id }).data ?? [];
  const funds = types
    .filter(({ id, isArchived }) => !isArchived || id === fundId)
    .map(({ id, name }) => ({ value: id, label: name }));
  return (
    funds.length > 0 && (
      <SelectField<number | null>
        name="fundId"
        label={t('funds.fund')}
        hint={t('funds.hint')}
        choices={[{ value: null, label: t('funds.none') }, ...funds]}
      />
    )
  );
}

function SelfReportedField(): ReactNode {
  const t = useT();
  return (
    useFormValue<EntryKind>('kind') === 'payment' && (
      <CheckboxField
        name="isSelfReported"
        label={t('contributions.selfReported')}
        hint={t('contributions.selfReportedHint')}
      />
    )
  );
}
