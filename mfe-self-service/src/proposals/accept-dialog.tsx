import { useAction } from '@ajour/shared-auth';
import type { Problem } from '@ajour/shared-domain/api';
import { acceptMemberTargets } from '@ajour/shared-domain/church';
import { acceptOwnClubProposal } from '@ajour/shared-domain/clubs';
import { acceptChildTarget, type OwnProposal, ownAcceptance } from '@ajour/shared-domain/self-service';
import { notify } from '@ajour/shared-host';
import { Muted, Notice } from '@ajour/shared-ui';
import { CheckboxField, FormDialog, useFormValue } from '@ajour/shared-ui/forms';
import { RichText, SignedMoneyField } from '@ajour/shared-ui/ledger';
import { type ReactNode, useState } from 'react';
import type * as z from 'zod';
import { useT } from '../texts';
import { useWording } from '../use-wording';
import styles from './accept.module.css';

type Acceptance = z.input<typeof ownAcceptance>;

interface Props {
  /** As it stands now, which may differ from when the dialog opened. */
  proposal: OwnProposal;
  /** Set when a guardian accepts. */
  childName: string | undefined;
  onClose(): void;
}

export function AcceptDialog({ proposal, childName, onClose }: Props): ReactNode {
  const t = useT();
  const { money, contact } = useWording();
  const accept = useAcceptance(proposal, childName !== undefined);
  const { version, declaration, amount, ledger, step } = proposal;
  const terms = `${version} ${declaration}`;
  const [firstTerms] = useState(terms);
  const check = ({ updatedAmount = 0 }: Acceptance): Problem[] =>
    updatedAmount > amount ? [{ code: 'aboveProposed', field: 'updatedAmount', params: { max: amount } }] : [];

  return (
    // New terms start the form afresh, so that the declaration must be confirmed again.
    <FormDialog
      key={terms}
      title={childName ? t('accept.titleFor', { name: childName }) : t('proposal.check')}
      submitLabel={t(step === 'ask' ? 'accept.ask' : 'accept.submit')}
      schema={ownAcceptance}
      initial={{ updatedAmount: amount || undefined, isDeclarationConfirmed: false }}
      check={check}
      onSubmit={async (values) => {
        await accept({ ...values, version, shownDeclaration: declaration });
        notify(t(step === 'ask' ? 'accept.asked' : 'accept.done', { amount: money(values.updatedAmount ?? amount) }));
      }}
      onClose={onClose}
    >
      {terms !== firstTerms && <Notice kind="warning">{t('accept.changed')}</Notice>}
      <Terms proposal={proposal} childName={childName} />
      {amount > 0 && <SignedMoneyField name="updatedAmount" label={t('accept.amount')} hint={t('accept.amountHint')} />}
      <Monthly months={proposal.months} />
      <blockquote className={styles.declaration}>
        {ledger === 'church' ? <RichText markup={declaration} /> : <p>{declaration}</p>}
      </blockquote>
      <CheckboxField
        name="isDeclarationConfirmed"
        label={childName ? t('accept.confirmFor', { name: childName }) : t('accept.confirm')}
      />
      <Muted>{step === 'ask' ? t('accept.needsParent') : t('accept.final', { contact: contact(proposal) })}</Muted>
    </FormDialog>
  );
}

/** Follows the amount as it is lowered. */
function Monthly({ months }: { months: number }): ReactNode {
  const text = useWording().monthly(useFormValue<number>('updatedAmount') ?? 0, months);
  return text && <p>{text}</p>;
}

function Terms({ proposal, childName }: Omit<Props, 'onClose'>): ReactNode {
  const t = useT();
  const { money, period } = useWording();
  const { name, recipient, amount, proposedAmount, replacesAmount, description, purpose } = proposal;
  return (
    <div className={styles.terms}>
      <p>{`${name} · ${recipient}`}</p>
      <strong>{money(amount)}</strong>
      <Muted>{period(proposal)}</Muted>
      {amount < proposedAmount && (
        <p>
          {t(childName ? 'accept.loweredBy' : 'accept.lowered', {
            name: childName ?? '',
            amount: money(proposedAmount),
          })}
        </p>
      )}
      {replacesAmount !== null && <p>{t('accept.replaces', { amount: money(replacesAmount) })}</p>}
      {description && <p>{description}</p>}
      {purpose && <RichText markup={purpose} />}
    </div>
  );
}

function useAcceptance(
  { ledger, id, personId }: OwnProposal,
  isForChild: boolean,
): (given: Acceptance) => Promise<unknown> {
  const forChild = useAction(acceptChildTarget);
  const inClub = useAction(acceptOwnClubProposal);
  const inChurch = useAction(acceptMemberTargets);
  if (isForChild) return (given) => forChild({ ...given, personId, ledger, targetId: id });
  return (given) => (ledger === 'club' ? inClub({ ...given, proposalId: id }) : inChurch({ ...given, ids: [id] }));
}
