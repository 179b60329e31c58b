import { useAction } from '@ajour/shared-auth';
import {
  archiveClubProposals,
  type ClubProposal,
  declineClubProposals,
  deleteClubProposals,
} from '@ajour/shared-domain/clubs';
import { asShown, awaitsAcceptance, isAccepted, TARGET_STATUS, type TargetStatus } from '@ajour/shared-domain/ledger';
import { ConfirmDialog, type Icon } from '@ajour/shared-ui';
import { Archive, Check, Pencil, Replace, Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { AcceptDialog } from './accept-dialog';
import { ProposalForm, ReplacementForm } from './proposal-form';

export type Step = 'accept' | 'withdraw' | 'replace' | 'edit' | 'archive' | 'delete';

const isPending = (status: TargetStatus): boolean => status === TARGET_STATUS.Pending;

/** What can be done to proposals, and from which statuses. */
export const STEPS: Record<Step, { icon: Icon; from(status: TargetStatus): boolean; isForOne?: boolean }> = {
  accept: { icon: Check, from: awaitsAcceptance },
  withdraw: { icon: Undo2, from: (status) => status === TARGET_STATUS.AwaitsParentApproval },
  replace: { icon: Replace, from: isAccepted, isForOne: true },
  edit: { icon: Pencil, from: isPending, isForOne: true },
  archive: { icon: Archive, from: isAccepted },
  delete: { icon: Trash2, from: isPending },
};

export function isAllowed(step: Step, proposals: readonly ClubProposal[]): boolean {
  const { from, isForOne } = STEPS[step];
  return proposals.every(({ status }) => from(status)) && (!isForOne || proposals.length === 1);
}

interface Props {
  step: Step;
  proposals: readonly ClubProposal[];
  onDone(): void;
  onClose(): void;
}

export function StepDialog({ step, proposals, onDone, onClose }: Props): ReactNode {
  const t = useT();
  const decline = useAction(declineClubProposals);
  const archive = useAction(archiveClubProposals);
  const remove = useAction(deleteClubProposals);
  const [first] = proposals;
  if (!first) return null;
  if (step === 'accept') return <AcceptDialog proposals={proposals} onAccepted={onDone} onClose={onClose} />;
  if (step === 'replace') return <ReplacementForm target={first} onClose={onClose} />;
  if (step === 'edit') return <ProposalForm proposal={first} clubSeasonId={first.clubSeasonId} onClose={onClose} />;

  const { ids, versions } = asShown(proposals);
  const params = { count: ids.length, name: first.name };
  const calls = {
    withdraw: () => decline({ proposalIds: ids, versions }),
    archive: () => archive({ id: first.id, ids, versions }),
    delete: () => remove({ id: first.id, ids, versions }),
  };
  return (
    <ConfirmDialog
      title={t(`proposals.${step}Title`, params)}
      description={t(`proposals.${step}Text`)}
      confirmLabel={t(`proposals.steps.${step}`)}
      icon={STEPS[step].icon}
      onConfirm={() => calls[step]().then(onDone)}
      onClose={onClose}
    />
  );
}
