import { useAction, useTeam } from '@ajour/shared-auth';
import { createContribution, deleteContribution } from '@ajour/shared-domain/church';
import { PersonLink } from '@ajour/shared-host';
import { Button, ErrorNotice, Muted, Spinner, useFormat } from '@ajour/shared-ui';
import { useMutation } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useT } from '../texts';
import type { Gift } from './gift-form';
import styles from './quick-entry.module.css';

export type GiftState = 'unsaved' | 'saved' | 'undone';

/** Books its gift as soon as it shows. Each row has its own idempotency key, so two equal gifts are two entries. */
export function GiftRow({ gift, onChange }: { gift: Gift; onChange(state: GiftState): void }): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const teamId = useTeam().id;
  const [create, remove] = [useAction(createContribution), useAction(deleteContribution)];
  const { giver, ...entry } = gift;
  const saving = useMutation({
    mutationFn: () => create({ ...entry, teamId, memberId: giver.personId }),
    onSuccess: () => onChange('saved'),
  });
  const undoing = useMutation({ mutationFn: remove, onSuccess: () => onChange('undone') });

  const hasStarted = useRef(false);
  useEffect(() => {
    if (!hasStarted.current) saving.mutate();
    hasStarted.current = true;
  });

  const saved = saving.data;
  return (
    <li data-undone={undoing.isSuccess}>
      <div className={styles.gift}>
        <span data-draft>
          <PersonLink personId={giver.personId}>{giver.displayName}</PersonLink>
        </span>
        <span className={styles.amount}>{money(gift.amount)}</span>
        {saving.isPending && <Spinner />}
        {saved && (
          <Button
            label={t('quick.undo', { name: giver.displayName, amount: money(gift.amount) })}
            icon={Undo2}
            iconOnly="always"
            variant="quiet"
            isPending={undoing.isPending}
            // It stays in place once used, and so keeps the focus.
            onPress={() => undoing.isSuccess || undoing.mutate({ id: saved.id, version: saved.version })}
          />
        )}
      </div>
      {undoing.isSuccess && <Muted>{t('quick.undone')}</Muted>}
      {saving.error && <ErrorNotice error={saving.error} onRetry={() => saving.mutate()} />}
      {undoing.error && <ErrorNotice error={undoing.error} />}
    </li>
  );
}
