import { useCan, useProfile } from '@ajour/shared-auth';
import type { RegisteredRemote } from '@ajour/shared-domain/federation';
import { Loaded, Notice, Page, Skeleton, useChunk } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { useT } from './texts';
import { useHasPainted } from './use-has-painted';
import { useMembersRemote, useOwnRemotes } from './use-own-remotes';

const BOARD_HEIGHT = 480;

export function Landing(): ReactNode {
  return <Navigate to={useMembersRemote()?.landing?.path ?? '/dashboard'} replace />;
}

export function Dashboard(): ReactNode {
  const t = useT();
  const can = useCan();

  const remotes = useOwnRemotes();
  const { teamConfig: team, userGroups, isParent } = useProfile();
  // No remote's code gets in the navigation's way.
  const hasPainted = useHasPainted();
  const withCards = remotes
    .filter(({ card }) => team && card && can(card.permission))
    .sort((one, other) => (one.card?.order ?? 0) - (other.card?.order ?? 0));
  const isAdministrator = can('audit.read');

  return (
    <Page title={t('dashboard')} context={team?.name}>
      {!isAdministrator && userGroups.length === 0 && !isParent && <Notice kind="warning">{t('noClub')}</Notice>}
      {hasPainted ? <LazyBoard remotes={withCards} /> : <Skeleton height={BOARD_HEIGHT} />}
    </Page>
  );
}

function LazyBoard({ remotes }: { remotes: readonly RegisteredRemote[] }): ReactNode {
  const chunk = useChunk('shared-host/board', () => import('../dashboard/board'));
  return (
    <Loaded query={chunk} height={BOARD_HEIGHT}>
      {({ Board }) => <Board remotes={remotes} />}
    </Loaded>
  );
}
