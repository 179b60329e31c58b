import { useAction, useTeam } from '@ajour/shared-auth';
import { checkInput } from '@ajour/shared-domain/api';
import {
  createMemberTarget,
  type MemberTarget,
  memberTargetFields,
  monthlyAmount,
  type TargetType,
  targetDateProblems,
  updateMemberTarget,
} from '@ajour/shared-domain/church';
import type { Period } from '@ajour/shared-domain/dates';
import { descriptionProblems, isAnnounced } from '@ajour/shared-domain/ledger';
import { toAmount } from '@ajour/shared-domain/money';
import { notify, PersonLink } from '@ajour/shared-host';
import { Dialog, EmptyState, LinkButton, Muted, useFormat } from '@ajour/shared-ui';
import { CheckboxField, FormDialog, SelectField, TextField, useFormValue } from '@ajour/shared-ui/forms';
import { SignedMoneyField } from '@ajour/shared-ui/ledger';
import type { ReactNode } from 'react';
import { DateRangeFields } from '../section/date-range-fields';
import { MemberField } from '../section/member-field';
import { tabPath } from '../section/paths';
import { useT } from '../texts';

const schema = memberTargetFields.extend({ isAnnounced });

interface Props {
  target: MemberTarget | undefined;
  types: readonly TargetType[];
  /** The dates that a new target starts with. */
  period: Period;
  onClose(): void;
}

export function TargetForm({ target, types, period, onClose }: Props): ReactNode {
  const t = useT();
  const teamId = useTeam().id;
  const create = useAction(createMemberTarget);
  const update = useAction(updateMemberTarget);
  const title = t(target ? 'targets.edit' : 'targets.add');
  const choices = types
    .filter(({ id, isArchived }) => !isArchived || id === target?.targetTypeId)
    .map(({ id, name }) => ({ value: id, label: name }));

  if (choices.length === 0) {
    const add = <LinkButton to={tabPath('targetTypes')} label={t('types.add')} variant="primary" />;
    return (
      <Dialog title={title} onClose={onClose}>
        <EmptyState title={t('targets.noTypes')} action={add} />
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={title}
      schema={schema}
      initial={
        target ?? { targetTypeId: choices[0]?.value, startDateTimeLocal: period.from, endDateTimeLocal: period.to }
      }
      check={(values) => [
        ...targetDateProblems(values),
        ...descriptionProblems(values.description, target?.description ?? null),
      ]}
      onSubmit={async (values) => {
        const saved = await (target ? update({ ...target, ...values }) : create({ ...values, teamId }));
        notify(t('targets.saved', { name: saved.userDisplayName }));
      }}
      onClose={onClose}
    >
      {target?.replacesId ? (
        <Muted>
          <PersonLink personId={target.memberId} within={(name) => t('targets.isReplacement', { name })}>
            {target.userDisplayName}
          </PersonLink>
        </Muted>
      ) : (
        <>
          <MemberField initialName={target?.userDisplayName} />
          <SelectField name="targetTypeId" label={t('targets.type')} choices={choices} />
        </>
      )}
      <DateRangeFields />
      <AmountField />
      <TextField name="description" label={t('description')} />
      {!target && <CheckboxField name="isAnnounced" label={t('targets.announce')} hint={t('targets.announceHint')} />}
    </FormDialog>
  );
}

export function ReplacementForm({ target, onClose }: { target: MemberTarget; onClose(): void }): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const create = useAction(createMemberTarget);
  const amount = target.targetAmount ?? 0;
  return (
    <FormDialog
      title={t('targets.replace')}
      schema={createMemberTarget.input}
      initial={{ ...target, replacesId: target.id, proposedTargetAmount: amount, description: null }}
      check={targetDateProblems}
      onSubmit={async (values) => notify(t('targets.saved', { name: (await create(values)).userDisplayName }))}
      onClose={onClose}
    >
      <Muted>
        <PersonLink
          personId={target.memberId}
          within={(name) => t('targets.replaceText', { name, amount: money(amount) })}
        >
          {target.userDisplayName}
        </PersonLink>
      </Muted>
      <AmountField />
      <DateRangeFields />
      <TextField name="description" label={t('description')} />
      <CheckboxField name="isAnnounced" label={t('targets.announce')} hint={t('targets.announceHint')} />
    </FormDialog>
  );
}

/** Says what the amount comes to in a month, as soon as that can be told. */
function AmountField(): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const from = useFormValue<string | null>('startDateTimeLocal');
  const to = useFormValue<string | null>('endDateTimeLocal');
  const amount = checkInput(memberTargetFields.shape.proposedTargetAmount, useFormValue('proposedTargetAmount'));
  const hint =
    amount.ok && from && to && from <= to
      ? t('targets.perMonth', { amount: money(toAmount(monthlyAmount({ from, to, amount: amount.value }))) })
      : t('targets.amountHint');
  return <SignedMoneyField name="proposedTargetAmount" label={t('targets.proposedAmount')} hint={hint} />;
}
