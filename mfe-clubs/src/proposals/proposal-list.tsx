import { useAction, useCall } from '@ajour/shared-auth';
import { type ClubProposal, deleteClubProposals, listClubProposals } from '@ajour/shared-domain/clubs';
import { awaitsAcceptance, TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { useClubSeason } from '@ajour/shared-host';
import { AddButton, Button, ConfirmDialog, LinkButton, Page, useDialog, useRecordDialogs } from '@ajour/shared-ui';
import { DataTable, useSelection } from '@ajour/shared-ui/grid';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { InSeason, SeasonSwitcher } from '../club/season-switcher';
import { useClub } from '../club/use-club';
import { useT } from '../texts';
import { AcceptForm } from './accept-form';
import { useProposalColumns } from './proposal-columns';
import { ProposalForm } from './proposal-form';

export function ProposalList(): ReactNode {
  const t = useT();
  const { clubId, clubName, pathTo } = useClub();
  const { season } = useClubSeason();
  const proposals = useCall(listClubProposals, season && { clubId, clubSeasonId: season.id });
  const deleteProposals = useAction(deleteClubProposals);
  const columns = useProposalColumns();
  const selection = useSelection();
  const { form, deleting, edit, remove } = useRecordDialogs<ClubProposal>();
  const accepting = useDialog<ClubProposal[]>();
  const selected = proposals.data?.filter(({ id }) => selection.ids.has(id)) ?? [];
  const doomed = deleting.subject;

  const acceptSelected = selected.length > 0 && (
    <Button
      label={t('proposals.acceptSelected', { count: selected.length })}
      icon={Check}
      isDisabled={!selected.every(({ status }) => awaitsAcceptance(status))}
      onPress={() => accepting.open(selected)}
    />
  );

  return (
    <Page
      title={t('proposals.title')}
      context={clubName}
      actions={season && <AddButton label={t('proposals.add')} onPress={() => form.open({})} />}
      filters={<SeasonSwitcher />}
    >
      <InSeason>
        {({ id: clubSeasonId, name }) => (
          <>
            <DataTable
              name="clubProposals"
              label={t('proposals.title')}
              rows={proposals}
              filter={({ status }) => status !== TARGET_STATUS.Archived}
              columns={columns}
              selection={selection}
              toolbar={acceptSelected}
              exportAs={`${t('proposals.title')} ${clubName} ${name}`}
              rowId={({ id }) => id}
              rowLabel={(proposal) => proposal.name}
              rowActions={(proposal) => [
                awaitsAcceptance(proposal.status) && {
                  label: t('proposals.accept'),
                  icon: Check,
                  onAction: () => accepting.open([proposal]),
                },
                edit(proposal, proposal.status !== TARGET_STATUS.Pending),
                remove(proposal, proposal.status !== TARGET_STATUS.Pending),
              ]}
              empty={{
                text: t('proposals.empty'),
                action: <LinkButton to={pathTo('clubImports?type=proposals')} label={t('proposals.import')} />,
              }}
            />
            {form.subject && (
              <ProposalForm proposal={form.subject.row} clubSeasonId={clubSeasonId} onClose={form.close} />
            )}
          </>
        )}
      </InSeason>
      {accepting.subject && (
        <AcceptForm proposals={accepting.subject} onAccepted={() => selection.set([])} onClose={accepting.close} />
      )}
      {doomed && (
        <ConfirmDialog
          title={t('proposals.deleteTitle', { name: doomed.name })}
          description={t('proposals.deleteText')}
          onConfirm={() => deleteProposals({ id: doomed.id, ids: [doomed.id] })}
          onClose={deleting.close}
        />
      )}
    </Page>
  );
}
