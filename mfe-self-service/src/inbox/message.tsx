import { useApi } from '@ajour/shared-auth';
import { getInboxAttachment, type InboxMessage } from '@ajour/shared-domain/messages';
import { usePress } from '@ajour/shared-host';
import { Badge, Button, LinkButton, saveFile, useFormat } from '@ajour/shared-ui';
import { ChevronDown, FileDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useT } from '../texts';
import styles from './inbox.module.css';
import { LinkedText } from './linked-text';

/** Opening a message marks it as read. */
export function Message({ message, onRead }: { message: InboxMessage; onRead(): void }): ReactNode {
  const t = useT();
  const { dateTime } = useFormat();
  const api = useApi();
  const downloading = usePress(() => api(getInboxAttachment, { id: message.id }).then(saveFile));
  const [isOpen, setOpen] = useState(false);
  const { topic, text, senderName, aboutName, link, createdAt, isRead } = message;
  const facts = [senderName, aboutName && t('inbox.about', { name: aboutName }), dateTime(createdAt)];

  function toggle(): void {
    setOpen(!isOpen);
    if (!isRead) onRead();
  }

  return (
    <li>
      <button type="button" aria-expanded={isOpen} className={styles.heading} onClick={toggle}>
        <span>
          <span className={styles.topic} data-unread={!isRead}>
            {topic}
          </span>
          <small>{facts.filter(Boolean).join(' · ')}</small>
        </span>
        {!isRead && <Badge tone="blue">{t('inbox.new')}</Badge>}
        <ChevronDown size={16} aria-hidden />
      </button>
      {isOpen && (
        <div className={styles.body}>
          <p>
            <LinkedText text={text} />
          </p>
          {message.hasAttachment && <Button label={t('pdf')} icon={FileDown} variant="primary" {...downloading} />}
          {link && <LinkButton to={link} label={t('inbox.open')} variant="primary" />}
        </div>
      )}
    </li>
  );
}
