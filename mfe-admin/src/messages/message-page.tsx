import { useAction, useCall } from '@ajour/shared-auth';
import { getMessage, type Message, retryMessage } from '@ajour/shared-domain/messages';
import { PersonLink, usePress, useSwitchToTeamOf } from '@ajour/shared-host';
import { Button, Card, LinkButton, Loaded, Notice, Page, useFormat, useSearchParam } from '@ajour/shared-ui';
import { ArrowLeft, RotateCw } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useParams } from 'react-router-dom';
import { useT } from '../texts';
import { MessageText } from './message-text';
import { HISTORY_PATH, messagePath } from './paths';
import { RecipientTable } from './recipient-table';
import { useMessageTexts } from './use-message-texts';

const REFRESH_MS = 2000;

function Undelivered({ message: { id, statuses } }: { message: Message }): ReactNode {
  const t = useT();
  const retry = useAction(retryMessage);
  const retrying = usePress(() => retry({ messageId: id }));
  if (statuses.failed + statuses.retrying === 0) return null;
  const button = <Button label={t('messages.retry')} icon={RotateCw} {...retrying} />;
  return (
    <Notice kind="warning" action={button}>
      {t('messages.notDelivered')} {t(statuses.failed > 0 ? 'messages.failedHint' : 'messages.retryingHint')}
    </Notice>
  );
}

function Unreached({ message: { id, statuses } }: { message: Message }): ReactNode {
  const t = useT();
  const [status] = useSearchParam('status');
  if (statuses.unreachable === 0) return null;
  const link = <LinkButton to={`${messagePath(id)}?status=unreachable`} label={t('messages.showUnreached')} />;
  return (
    <Notice kind="warning" action={status !== 'unreachable' && link}>
      {t('messages.unreached', { count: statuses.unreachable })} {t('messages.unreachedHint')}
    </Notice>
  );
}

function Origin({ message }: { message: Message }): ReactNode {
  const { dateTime } = useFormat();
  const audience = useMessageTexts().audienceOf(message);
  const { senderId, senderName, createdAt } = message;
  return (
    <>
      {audience && `${audience} · `}
      <PersonLink personId={senderId}>{senderName}</PersonLink>
      {senderName && ' · '}
      {dateTime(createdAt)}
    </>
  );
}

export function MessagePage(): ReactNode {
  const t = useT();
  const query = useCall(getMessage, { messageId: Number(useParams().messageId) });
  const { data: message, refetch } = query;

  const isUnderWay = message !== undefined && message.statuses.queued + message.statuses.retrying > 0;
  useEffect(() => {
    const timer = isUnderWay ? window.setInterval(refetch, REFRESH_MS) : undefined;
    return () => window.clearInterval(timer);
  }, [isUnderWay, refetch]);
  if (useSwitchToTeamOf(message)) return null;

  return (
    <Page
      title={message?.topic ?? t('messages.title')}
      description={message && <Origin message={message} />}
      actions={<LinkButton to={HISTORY_PATH} label={t('messages.all')} icon={ArrowLeft} iconOnly="onPhone" />}
    >
      <Loaded query={query}>
        {(loaded) => (
          <>
            <Undelivered message={loaded} />
            <Unreached message={loaded} />
            {loaded.text && (
              <Card>
                <MessageText text={loaded.text} />
              </Card>
            )}
            <RecipientTable message={loaded} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
