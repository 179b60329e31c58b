import { useAction } from '@ajour/shared-auth';
import { acceptClubProposals, type ClubProposal } from '@ajour/shared-domain/clubs';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { sumAmounts } from '@ajour/shared-domain/money';
import { notify } from '@ajour/shared-host';
import { Muted, useFormat } from '@ajour/shared-ui';
import { FormDialog, MoneyField, TextField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';

interface Props {
  proposals: readonly ClubProposal[];
  onAccepted(): void;
  onClose(): void;
}

/** Records acceptances given on paper, or accepts on a parent's behalf. */
export function AcceptForm({ proposals, onAccepted, onClose }: Props): ReactNode {
  const t = useT();
  const format = useFormat();
  const accept = useAction(acceptClubProposals);
  const count = proposals.length;
  const offered = sumAmounts(proposals.map((proposal) => proposal.totalAcceptedAmount ?? proposal.totalProposedAmount));
  const needsNote = proposals.some(({ status }) => status === TARGET_STATUS.Pending);

  return (
    <FormDialog
      title={t('proposals.accept')}
      submitLabel={t('proposals.accept')}
      schema={acceptClubProposals.input}
      initial={{
        proposalIds: proposals.map(({ id }) => id),
        updatedAmount: count === 1 && offered > 0 ? offered : undefined,
      }}
      check={({ note }) => (needsNote && !note?.trim() ? [{ code: 'noteNeeded', field: 'note' }] : [])}
      onSubmit={async (values) => {
        await accept(values);
        notify(t('proposals.acceptedCount', { count }));
        onAccepted();
      }}
      onClose={onClose}
    >
      <Muted>
        {t('proposals.acceptText', { count, name: proposals[0]?.name ?? '', amount: format.money(offered) })}
      </Muted>
      {count === 1 && (
        <MoneyField name="updatedAmount" label={t('amount')} hint={t('proposals.lowerHint')} max={offered} />
      )}
      <TextField name="note" label={t('proposals.note')} hint={t('proposals.noteHint')} autoFocus />
    </FormDialog>
  );
}
