import { sumAmounts } from '@ajour/shared-domain/money';
import { Button, ConfirmDialog, Dialog, Loaded, Muted, useFormat } from '@ajour/shared-ui';
import { UnsavedChangesGuard } from '@ajour/shared-ui/forms';
import { type ReactNode, useEffect, useState } from 'react';
import { useT } from '../texts';
import { type Gift, GiftForm } from './gift-form';
import { GiftRow, type GiftState } from './gift-row';
import styles from './quick-entry.module.css';
import { useGivers } from './use-givers';

interface Entered {
  number: number;
  gift: Gift;
  state: GiftState;
}

/** A stack of gifts by keyboard alone. Each is saved behind the user's back while they type the next. */
export function QuickEntry({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const givers = useGivers();
  // Newest first.
  const [stack, setStack] = useState<readonly Entered[]>([]);
  const [isAsking, setAsking] = useState(false);
  const [isTyped, setTyped] = useState(false);
  const saved = stack.filter(({ state }) => state === 'saved').map(({ gift }) => gift.amount);
  const unsaved = stack.filter(({ state }) => state === 'unsaved').length;

  const wouldLose = isTyped || unsaved > 0;
  // The last gift may be saved while the question is open, which answers it.
  useEffect(() => {
    if (isAsking && !wouldLose) onClose();
  }, [isAsking, wouldLose, onClose]);

  const close = (): void => (wouldLose ? setAsking(true) : onClose());
  const add = (gift: Gift): void => setStack((all) => [{ number: all.length, gift, state: 'unsaved' }, ...all]);
  const mark = (number: number, state: GiftState): void =>
    setStack((all) => all.map((entered) => (entered.number === number ? { ...entered, state } : entered)));

  return (
    <Dialog title={t('quick.title')} onClose={close}>
      <Muted>{t('quick.intro')}</Muted>
      <Loaded query={givers.query} height={200}>
        {() => (
          <GiftForm
            key={stack.length}
            givers={givers}
            previous={stack[0]?.gift}
            actions={<Button label={t('quick.done')} onPress={close} />}
            onAdd={add}
            onDirtyChange={setTyped}
          />
        )}
      </Loaded>
      <strong role="status">{t('quick.total', { count: saved.length, amount: money(sumAmounts(saved)) })}</strong>
      {stack.length > 0 && (
        <ul className={styles.stack}>
          {stack.map(({ number, gift }) => (
            <GiftRow key={number} gift={gift} onChange={(state) => mark(number, state)} />
          ))}
        </ul>
      )}
      {/* A form that has been typed in guards the page by itself. */}
      {unsaved > 0 && !isTyped && <UnsavedChangesGuard />}
      {isAsking && wouldLose && (
        <ConfirmDialog
          title={unsaved > 0 ? t('quick.unsavedTitle', { count: unsaved + Number(isTyped) }) : t('quick.typedTitle')}
          description={t(unsaved > 0 ? 'quick.unsavedText' : 'quick.typedText')}
          confirmLabel={t('quick.closeAnyway')}
          onConfirm={onClose}
          onClose={() => setAsking(false)}
        />
      )}
    </Dialog>
  );
}
