import type { RegisteredRemote } from '@ajour/shared-domain/federation';
import { Card, EmptyState, Skeleton } from '@ajour/shared-ui';
import { LayoutDashboard } from 'lucide-react';
import { type ReactNode, useCallback, useRef, useState } from 'react';
import { RemoteArea } from '../frame/remote-area';
import { useLabel, useT } from '../frame/texts';
import { useHost } from '../host-context';
import styles from './board.module.css';
import { type DashboardItems, PublishContext } from './dashboard-items';
import { Figures } from './figures';
import { TodoList } from './todo-list';
import { useHasSettled } from './use-has-settled';

const HOST = 'host';

type Published = Record<string, { source: string; items: DashboardItems | undefined }>;

/** The figures and the to-do list that the host and the remotes' cards publish, and then the cards. `remotes` are in their order. */
export function Board({ remotes }: { remotes: readonly RegisteredRemote[] }): ReactNode {
  const t = useT();
  const { DashboardIntro } = useHost();
  const content = useRef<HTMLDivElement>(null);
  const hasSettled = useHasSettled(content);
  const [published, setPublished] = useState<Published>({});
  const items = [HOST, ...remotes.map(({ name }) => name)].flatMap((source) =>
    Object.values(published).flatMap((one) => (one.source === source && one.items) || []),
  );

  return (
    <div className={styles.board} data-settled={hasSettled}>
      {!hasSettled && <Skeleton height={480} />}
      <div ref={content} className={styles.content}>
        <Figures figures={items.flatMap(({ figures = [] }) => figures)} />
        <div className={styles.intro}>
          <Publishing source={HOST} onPublish={setPublished}>
            {DashboardIntro && <DashboardIntro />}
          </Publishing>
        </div>
        <div className={styles.cards}>
          <div>
            <TodoList todos={items.flatMap(({ todos = [] }) => todos)} />
          </div>
          {remotes.map((remote) => (
            <div key={remote.name}>
              <Publishing source={remote.name} onPublish={setPublished}>
                <RemoteCard remote={remote} />
              </Publishing>
            </div>
          ))}
        </div>
        <div className={styles.nothing}>
          <EmptyState icon={LayoutDashboard} title={t('noCards.title')} text={t('noCards.text')} />
        </div>
      </div>
    </div>
  );
}

interface PublishingProps {
  source: string;
  onPublish(change: (published: Published) => Published): void;
  children: ReactNode;
}

function Publishing({ source, onPublish, children }: PublishingProps): ReactNode {
  const publish = useCallback(
    (id: string, items: DashboardItems | undefined) =>
      onPublish((published) => ({ ...published, [id]: { source, items } })),
    [onPublish, source],
  );
  return <PublishContext value={publish}>{children}</PublishContext>;
}

function RemoteCard({ remote }: { remote: RegisteredRemote }): ReactNode {
  const labelOf = useLabel();
  return (
    <RemoteArea
      remote={remote}
      part="card"
      loading={<Skeleton height={200} />}
      renderFault={(message) => <Card title={labelOf(remote.label)}>{message}</Card>}
    />
  );
}
