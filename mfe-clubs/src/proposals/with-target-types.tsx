import { useCall } from '@ajour/shared-auth';
import { listProposalTargetTypes } from '@ajour/shared-domain/clubs';
import { type Choice, Dialog, EmptyState, LinkButton, Loaded } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

interface Props {
  title: string;
  onClose(): void;
  children(choices: Choice<number>[]): ReactNode;
}

/** Draws a dialog that needs a target type, or one that says how to get the first. */
export function WithTargetTypes({ title, onClose, children }: Props): ReactNode {
  const t = useT();
  const types = useCall(listProposalTargetTypes, {});
  if (types.data?.length) return children(types.data.map(({ id, name }) => ({ value: id, label: name })));
  const add = <LinkButton to="/configuration/clubTargetTypes" label={t('targetTypes.add')} variant="primary" />;
  return (
    <Dialog title={title} onClose={onClose}>
      <Loaded query={types}>{() => <EmptyState title={t('proposals.noTargetTypes')} action={add} />}</Loaded>
    </Dialog>
  );
}
