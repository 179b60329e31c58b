import { useAction } from '@ajour/shared-auth';
import { acceptMemberTargets, type MemberTarget, type TargetType } from '@ajour/shared-domain/church';
import { asShown } from '@ajour/shared-domain/ledger';
import { notify, PersonLink } from '@ajour/shared-host';
import { Card, useProblemText } from '@ajour/shared-ui';
import { AcceptForm, RichText } from '@ajour/shared-ui/ledger';
import type { ReactNode } from 'react';
import { useT } from '../texts';

interface Props {
  targets: readonly MemberTarget[];
  types: readonly TargetType[];
  onAccepted(): void;
  onClose(): void;
}

/** Shows the statements that will be stored with the acceptance. */
export function AcceptTargetsForm({ targets, types, onAccepted, onClose }: Props): ReactNode {
  const t = useT();
  const standard = useProblemText()({ code: 'defaultDeclaration' });
  const accept = useAction(acceptMemberTargets);
  return (
    <AcceptForm
      Name={PersonLink}
      offers={targets.map(
        ({ memberId: personId, userDisplayName: name, status, targetAmount, proposedTargetAmount }) => ({
          personId,
          name,
          status,
          amount: targetAmount ?? proposedTargetAmount,
        }),
      )}
      onSubmit={async (acceptance) => {
        await accept({ ...acceptance, ...asShown(targets) });
        notify(t('targets.acceptedCount', { count: targets.length }));
        onAccepted();
      }}
      onClose={onClose}
    >
      {types
        .filter(({ id }) => targets.some(({ targetTypeId }) => targetTypeId === id))
        .map(({ id, name, voluntaryStatement }) => (
          <Card key={id} title={name}>
            {voluntaryStatement ? <RichText markup={voluntaryStatement} /> : <p>{standard}</p>}
          </Card>
        ))}
    </AcceptForm>
  );
}
