import type { OpenLine } from '@ajour/shared-domain/banking';
import { PersonLink } from '@ajour/shared-host';
import { Button, Inline, Muted, useDialog, useFormat } from '@ajour/shared-ui';
import { Checkbox } from '@ajour/shared-ui/forms';
import { ShareList } from '@ajour/shared-ui/ledger';
import { Archive, HandCoins, Split, UserSearch } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { useKeeps } from '../accounts/use-keeps';
import { BookingForm, type Start } from '../lines/booking-form';
import { LineWords } from '../lines/line-words';
import { SetAsideForm } from '../lines/set-aside-form';
import { useT } from '../texts';
import { type Offer, OfferButtons, useOffers } from './offers';
import styles from './queue.module.css';
import type { Settling } from './use-settling';

interface Props {
  line: OpenLine;
  isOpen: boolean;
  /** From when it is settled until the list has been read again. */
  isSettled: boolean;
  settling: Settling;
  remember: boolean;
  onRemember(remember: boolean): void;
  /** Opens this line, or the one that many steps from it. */
  onOpen(step: number): void;
}

export function WaitingLine({ line, isOpen, isSettled, settling, remember, onRemember, onOpen }: Props): ReactNode {
  const t = useT();
  const format = useFormat();
  const form = useDialog<{ line: OpenLine; start: Start | 'aside' }>();
  const heading = useRef<HTMLButtonElement>(null);
  const offers = useOffers(line, settling, remember);
  const mayChange = useKeeps()(line);
  const { payer, text, rest, amount, why, twin } = line;

  useEffect(() => {
    // Typing a search changes which line is open, and must keep the focus.
    if (isOpen && !document.activeElement?.matches('[type="search"]')) heading.current?.focus();
  }, [isOpen]);

  const accept = (offer: Offer | undefined): void => {
    if (offer && mayChange && !isSettled) settling.press(offer.accept);
  };
  const opens = (start: Start | 'aside') => (): void => {
    if (mayChange && !isSettled) form.open({ line, start });
  };
  const keys: Record<string, () => void> = {
    arrowdown: () => onOpen(1),
    arrowup: () => onOpen(-1),
    a: opens('person'),
    s: opens('split'),
    o: opens('otherIncome'),
    d: opens('aside'),
    r: () => onRemember(!remember),
    u: settling.undo,
  };

  function onKeyDown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const action = /^[1-9]$/.test(key) ? () => accept(offers[Number(key) - 1]) : keys[key];
    if (!isOpen || form.subject || !action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    // A key that is held down must not go on to settle the next line.
    if (!event.repeat || key.startsWith('arrow')) action();
  }

  const editing = form.subject;
  return (
    <li className={styles.payment} data-open={isOpen} onKeyDown={onKeyDown}>
      <button ref={heading} type="button" className={styles.heading} aria-expanded={isOpen} onClick={() => onOpen(0)}>
        <span className={styles.date}>{format.date(line.date)}</span>
        <strong>{payer ?? t('noPayer')}</strong>
        <span className={styles.text}>{text}</span>
        <span className={styles.amount}>{format.money(rest)}</span>
      </button>
      {isOpen && (
        <div className={styles.details}>
          <p className={styles.why}>
            {why} {rest !== amount && t('queue.ofWhole', { amount: format.money(amount) })}
            <ShareList Name={PersonLink} shares={line.bookings} hasAmounts />
          </p>
          {twin && (
            <div className={styles.twin}>
              <strong>{t('queue.twin', { fileName: twin.fileName })}</strong>
              <LineWords line={twin} />
            </div>
          )}
          {mayChange && <OfferButtons offers={offers} onAccept={accept} />}
          <Inline apart>
            {mayChange && (
              <Inline>
                <Button label={t('queue.choose')} icon={UserSearch} onPress={keys.a} />
                <Button label={t('queue.split')} icon={Split} onPress={keys.s} />
                <Button label={t('otherIncome')} icon={HandCoins} onPress={keys.o} />
                <Button label={t('setAside.action')} icon={Archive} onPress={keys.d} />
                <Checkbox label={t('booking.remember')} value={remember} onChange={onRemember} />
              </Inline>
            )}
            <Muted>
              {[line.accountName, t('line.source', { fileName: line.fileName, line: line.line })]
                .filter(Boolean)
                .join(' · ')}
            </Muted>
          </Inline>
        </div>
      )}
      {editing?.start === 'aside' && (
        <SetAsideForm
          line={editing.line}
          onSubmit={(choice) => settling.setAside(editing.line, choice)}
          onClose={form.close}
        />
      )}
      {editing && editing.start !== 'aside' && (
        <BookingForm
          line={editing.line}
          start={editing.start}
          remember={remember}
          onSubmit={(booking) => settling.book(editing.line, booking)}
          onClose={form.close}
        />
      )}
    </li>
  );
}
