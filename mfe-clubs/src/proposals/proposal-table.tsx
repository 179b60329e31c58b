import { useCall, useCan } from '@ajour/shared-auth';
import { type ClubProposal, type ClubSeason, listClubProposals } from '@ajour/shared-domain/clubs';
import type { TargetStatus } from '@ajour/shared-domain/ledger';
import { type Action, Button, LinkButton, useDialog } from '@ajour/shared-ui';
import { DataTable, useSelection } from '@ajour/shared-ui/grid';
import type { ReactNode } from 'react';
import { useClub } from '../club/use-club';
import { useT } from '../texts';
import { useProposalColumns } from './proposal-columns';
import { isAllowed, STEPS, type Step, StepDialog } from './proposal-steps';

const FOR_SELECTION = ['accept', 'edit', 'archive', 'delete'] as const;

interface Props {
  season: ClubSeason;
  isClosed: boolean;
  isShown(status: TargetStatus): boolean;
}

export function ProposalTable({ season, isClosed, isShown }: Props): ReactNode {
  const t = useT();
  const mayChange = useCan()('clubs.manage');
  const { clubId, clubName, pathTo } = useClub();
  const proposals = useCall(listClubProposals, { clubId, clubSeasonId: season.id });
  const columns = useProposalColumns();
  const selection = useSelection();
  const dialog = useDialog<{ step: Step; proposals: ClubProposal[] }>();
  const selected = proposals.data?.filter(({ id, status }) => selection.ids.has(id) && isShown(status)) ?? [];

  const toolbar =
    selected.length > 0 &&
    FOR_SELECTION.map((step) => (
      <Button
        key={step}
        label={
          step === 'accept' ? t('proposals.acceptSelected', { count: selected.length }) : t(`proposals.steps.${step}`)
        }
        icon={STEPS[step].icon}
        iconOnly="onPhone"
        isDisabled={isClosed || !isAllowed(step, selected)}
        onPress={() => dialog.open({ step, proposals: selected })}
      />
    ));

  // Edit and Delete stay in the menu when they are disabled, as on every other list.
  const actionsOf = (proposal: ClubProposal): Action[] =>
    (Object.keys(STEPS) as Step[])
      .filter((step) => step === 'edit' || step === 'delete' || isAllowed(step, [proposal]))
      .map((step) => ({
        label: t(`proposals.steps.${step}`),
        icon: STEPS[step].icon,
        isDisabled: isClosed || !isAllowed(step, [proposal]),
        isDanger: step === 'delete' || undefined,
        onAction: () => dialog.open({ step, proposals: [proposal] }),
      }));

  return (
    <>
      <DataTable
        name="clubProposals"
        label={t('proposals.title')}
        rows={proposals}
        filter={({ status }) => isShown(status)}
        columns={columns}
        {...(mayChange && { selection, toolbar, rowActions: actionsOf })}
        exportAs={`${t('proposals.title')} ${clubName} ${season.name}`}
        rowId={({ id }) => id}
        rowLabel={({ name }) => name}
        empty={{
          text: t('proposals.empty'),
          action: mayChange && !isClosed && (
            <LinkButton to={pathTo('clubImports?type=proposals')} label={t('proposals.import')} />
          ),
        }}
      />
      {dialog.subject && <StepDialog {...dialog.subject} onDone={() => selection.set([])} onClose={dialog.close} />}
    </>
  );
}
