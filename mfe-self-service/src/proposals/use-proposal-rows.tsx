import { useAction } from '@ajour/shared-auth';
import { declineChildTarget, type OwnProposal } from '@ajour/shared-domain/self-service';
import { notify } from '@ajour/shared-host';
import { Button, ConfirmDialog, useDialog } from '@ajour/shared-ui';
import { Hourglass, Target, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFamily } from '../frame/use-family';
import { Row } from '../rows/row';
import { useT } from '../texts';
import { useWording } from '../use-wording';
import { WithForms } from '../with-forms';

const keyOf = ({ ledger, id }: OwnProposal): string => `${ledger} ${id}`;
const canAccept = ({ step }: OwnProposal): boolean => step !== 'awaitsParent' && step !== 'needsBirthDate';

/** The dialog stands apart from the rows, so that it can still say what happened when its proposal has gone. */
export function useProposalRows(proposals: readonly OwnProposal[]): { rows: ReactNode[]; dialog: ReactNode } {
  const t = useT();
  const { money, monthly, contact } = useWording();
  const { children } = useFamily();
  const decline = useAction(declineChildTarget);
  const [accepting, declining] = [useDialog<OwnProposal>(), useDialog<OwnProposal>()];
  const [opened, declined] = [accepting.subject, declining.subject];
  const childNameOf = ({ personId }: OwnProposal): string | undefined =>
    children.data?.find((child) => child.personId === personId)?.firstName;

  const rows = proposals.map((proposal) => {
    const { step, name, recipient, amount, lacksGuardian } = proposal;
    const child = childNameOf(proposal);
    return (
      <Row
        key={keyOf(proposal)}
        icon={canAccept(proposal) ? Target : Hourglass}
        title={`${name}: ${money(amount)}`}
        notes={[
          step === 'approve'
            ? t('proposal.fromChild', { name: child ?? '', recipient })
            : t(child ? 'proposal.forChild' : 'proposal.from', { name: child ?? '', recipient }),
          monthly(amount, proposal.months),
          lacksGuardian && t('proposal.lacksGuardian', { contact: contact(proposal) }),
          step === 'awaitsParent' && !lacksGuardian && t('proposal.awaitsParent'),
          step === 'needsBirthDate' && t('proposal.needsBirthDate', { contact: contact(proposal) }),
        ]}
      >
        {canAccept(proposal) && (
          <Button label={t('proposal.check')} variant="primary" onPress={() => accepting.open(proposal)} />
        )}
        {step === 'approve' && <Button label={t('proposal.decline')} onPress={() => declining.open(proposal)} />}
      </Row>
    );
  });

  const dialog = (
    <>
      {opened && (
        <WithForms>
          {({ AcceptDialog }) => (
            <AcceptDialog
              proposal={proposals.find((one) => keyOf(one) === keyOf(opened) && canAccept(one)) ?? opened}
              childName={childNameOf(opened)}
              onClose={accepting.close}
            />
          )}
        </WithForms>
      )}
      {declined && (
        <ConfirmDialog
          title={t('proposal.declineTitle', { target: declined.name, amount: money(declined.amount) })}
          description={t('proposal.declineText', { name: childNameOf(declined) ?? '' })}
          confirmLabel={t('proposal.decline')}
          icon={Undo2}
          onConfirm={async () => {
            const { personId, ledger, id: targetId, version } = declined;
            await decline({ personId, ledger, targetId, version });
            notify(t('proposal.declined'));
          }}
          onClose={declining.close}
        />
      )}
    </>
  );
  return { rows, dialog };
}
