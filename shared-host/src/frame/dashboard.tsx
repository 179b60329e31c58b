import { useCan, useProfile } from '@ajour/shared-auth';
import { Card, EmptyState, Notice, Page, Skeleton } from '@ajour/shared-ui';
import { LayoutDashboard } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { useHost } from '../host-context';
import styles from './frame.module.css';
import { RemoteArea } from './remote-area';
import { useLabel, useT } from './texts';
import { useHasPainted } from './use-has-painted';
import { useOwnRemotes } from './use-own-remotes';

/** Administrators start on the dashboard. A member starts where a remote says, and an added one overrules the bundled. */
export function Landing(): ReactNode {
  const can = useCan();
  const landing = useOwnRemotes().findLast((remote) => remote.landing && can(remote.landing.permission))?.landing;
  return <Navigate to={landing && !can('people.manage') ? landing.path : '/dashboard'} replace />;
}

export function Dashboard(): ReactNode {
  const t = useT();
  const can = useCan();
  const labelOf = useLabel();
  const { DashboardIntro } = useHost();
  const remotes = useOwnRemotes();
  const { teamConfig: team, userGroups, isParent } = useProfile();
  // No remote's code gets in the navigation's way.
  const hasPainted = useHasPainted();
  const withCards = remotes
    .filter(({ card }) => team && card && can(card.permission))
    .sort((one, other) => (one.card?.order ?? 0) - (other.card?.order ?? 0));
  const isAdministrator = can('people.manage');

  return (
    <Page title={t('dashboard')} context={team?.name}>
      {!isAdministrator && userGroups.length === 0 && !isParent && <Notice kind="warning">{t('noClub')}</Notice>}
      <div className={styles.cards}>
        {DashboardIntro && <DashboardIntro />}
        {withCards.map((remote) => {
          const loading = <Skeleton key={remote.name} height={200} />;
          const renderFault = (message: ReactNode): ReactNode => <Card title={labelOf(remote.label)}>{message}</Card>;
          return hasPainted ? (
            <RemoteArea key={remote.name} remote={remote} part="card" loading={loading} renderFault={renderFault} />
          ) : (
            loading
          );
        })}
        {team && withCards.length === 0 && (
          <EmptyState icon={LayoutDashboard} title={t('noCards.title')} text={t('noCards.text')} />
        )}
      </div>
    </Page>
  );
}
