import { Button, ErrorNotice, Notice, useProblemText } from '@ajour/shared-ui';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { pathOf } from '../notification-link';
import { dismiss, useNotifications } from '../notifications';
import styles from './frame.module.css';
import { reserveRoom } from './reserve-room';
import { useT } from './texts';

export function NotificationArea(): ReactNode {
  const t = useT();
  const textOf = useProblemText();
  const { items } = useNotifications();
  return (
    // The attribute keeps an open dialog from hiding the notices.
    <div aria-live="polite" data-react-aria-top-layer>
      {items.length > 0 && (
        <section ref={reserveRoom} aria-label={t('notifications.title')} className={styles.notifications}>
          {items.map(({ id, type, content }) => {
            const close = (
              <Button
                label={t('notifications.dismiss')}
                icon={X}
                iconOnly="always"
                variant="quiet"
                onPress={() => dismiss(id)}
              />
            );
            if ('error' in content) return <ErrorNotice key={id} error={content.error} action={close} />;
            const path = pathOf(content);
            return (
              <Notice key={id} kind={type} action={close}>
                {'text' in content ? content.text : textOf(content.problem, content.fallback)}
                {path && (
                  <p>
                    <Link to={path} onClick={() => dismiss(id)}>
                      {t('notifications.open')}
                    </Link>
                  </p>
                )}
              </Notice>
            );
          })}
          <Button label={t('notifications.clear')} onPress={() => dismiss()} />
        </section>
      )}
    </div>
  );
}
