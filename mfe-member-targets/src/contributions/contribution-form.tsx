import { useAction, useTeam } from '@ajour/shared-auth';
import {
  type Contribution,
  contributionFields,
  createContribution,
  updateContribution,
} from '@ajour/shared-domain/church';
import type { EntryKind } from '@ajour/shared-domain/ledger';
import { notify } from '@ajour/shared-host';
import { useFormat } from '@ajour/shared-ui';
import { CheckboxField, useFormValue } from '@ajour/shared-ui/forms';
import { EntryForm } from '@ajour/shared-ui/ledger';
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
  const create = useAction(createContribution);
  const update = useAction(updateContribution);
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
      <SelfReportedField />
    </EntryForm>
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
