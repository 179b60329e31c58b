import { useAction, useCall } from '@ajour/shared-auth';
import { field } from '@ajour/shared-domain/api';
import {
  type ClubProposal,
  createClubProposal,
  listProposalTargetTypes,
  updateClubProposal,
} from '@ajour/shared-domain/clubs';
import { descriptionProblems } from '@ajour/shared-domain/ledger';
import { Dialog, EmptyState, LinkButton, Loaded } from '@ajour/shared-ui';
import { FormDialog, MoneyField, SelectField, TextField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { MemberField } from '../club/member-field';
import { useClub } from '../club/use-club';
import { useT } from '../texts';

const schema = createClubProposal.input.extend({ description: field.keptDescription });

interface Props {
  proposal: ClubProposal | undefined;
  clubSeasonId: number;
  onClose(): void;
}

export function ProposalForm({ proposal, clubSeasonId, onClose }: Props): ReactNode {
  const t = useT();
  const { clubId } = useClub();
  const types = useCall(listProposalTargetTypes, {});
  const create = useAction(createClubProposal);
  const update = useAction(updateClubProposal);
  const title = t(proposal ? 'proposals.edit' : 'proposals.add');

  if (!types.data?.length) {
    const add = <LinkButton to="/configuration/clubTargetTypes" label={t('targetTypes.add')} variant="primary" />;
    return (
      <Dialog title={title} onClose={onClose}>
        <Loaded query={types}>{() => <EmptyState title={t('proposals.noTargetTypes')} action={add} />}</Loaded>
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={title}
      schema={schema}
      initial={proposal ?? { clubId, clubSeasonId, clubTargetTypeId: types.data[0]?.id }}
      check={({ description }) => descriptionProblems(description, proposal?.description ?? null)}
      onSubmit={(values) => (proposal ? update({ ...proposal, ...values }) : create(values))}
      onClose={onClose}
    >
      <MemberField name="memberId" initialName={proposal?.name} />
      <SelectField
        name="clubTargetTypeId"
        label={t('proposals.targetType')}
        choices={types.data.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <MoneyField name="totalProposedAmount" label={t('proposals.proposedAmount')} />
      <TextField name="description" label={t('description')} />
    </FormDialog>
  );
}
