import { useAction, useCall } from '@ajour/shared-auth';
import { listRemotes, rollBackRemote } from '@ajour/shared-domain/federation';
import { notify } from '@ajour/shared-host';
import { Button, Card, ConfirmDialog, Loaded, Notice, Page, useDialog } from '@ajour/shared-ui';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { ReleaseRow } from './release-row';
import styles from './remotes.module.css';

const RELEASES_SHOWN = 10;

export function RemoteList(): ReactNode {
  const t = useT();
  const remotes = useCall(listRemotes, {});
  const rollBack = useAction(rollBackRemote);
  const confirming = useDialog<string>();
  const name = confirming.subject;

  return (
    <Page title={t('remotes.title')} description={t('remotes.intro')}>
      <Loaded query={remotes} height={400}>
        {(all) =>
          all.map((remote) => (
            <Card
              key={remote.name}
              title={remote.name}
              action={
                remote.canRollBack && (
                  <Button label={t('remotes.rollBack')} icon={Undo2} onPress={() => confirming.open(remote.name)} />
                )
              }
            >
              {remote.warning && <Notice kind="warning">{remote.warning}</Notice>}
              <ul className={styles.releases}>
                {remote.releases
                  .filter((release, index) => index < RELEASES_SHOWN || release.isRunning || release.id === null)
                  .map((release) => (
                    <ReleaseRow key={release.url + release.id} release={release} />
                  ))}
              </ul>
            </Card>
          ))
        }
      </Loaded>
      {name && (
        <ConfirmDialog
          title={t('remotes.rollBackTitle', { name })}
          description={t('remotes.rollBackText')}
          confirmLabel={t('remotes.rollBack')}
          icon={Undo2}
          onConfirm={() => rollBack({ name }).then(() => notify(t('remotes.rolledBack', { name })))}
          onClose={confirming.close}
        />
      )}
    </Page>
  );
}
