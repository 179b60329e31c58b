import { useCan, useProfile } from '@ajour/shared-auth';
import { hasModule } from '@ajour/shared-domain/access';
import type { RegisteredRemote, RemoteRoute } from '@ajour/shared-domain/federation';
import { Page, Skeleton } from '@ajour/shared-ui';
import { type ReactNode, useEffect } from 'react';
import { generatePath, Navigate, useLocation, useParams } from 'react-router-dom';
import { useChoice } from '../selections';
import styles from './frame.module.css';
import { RemoteArea } from './remote-area';
import { NoAccess } from './status-pages';
import { useLabel } from './texts';

export function PageSkeleton(): ReactNode {
  return (
    <div className={styles.skeleton}>
      <Skeleton height={44} />
      <Skeleton height={360} />
    </div>
  );
}

interface Props {
  remote: RegisteredRemote;
  route: RemoteRoute;
}

function Screen({ remote, route }: Props): ReactNode {
  const labelOf = useLabel();
  return (
    <RemoteArea
      remote={remote}
      part={route.path}
      loading={<PageSkeleton />}
      renderFault={(message) => <Page title={labelOf(remote.label)}>{message}</Page>}
    />
  );
}

/** A screen that needs no sign-in. It has no profile and no team, and can make only public calls. */
export function PublicScreen(props: Props): ReactNode {
  return (
    <main>
      <Screen {...props} />
    </main>
  );
}

export function RemoteScreen({ remote, route }: Props): ReactNode {
  const can = useCan();
  const { teamId, modules } = useProfile();
  const params = useParams();
  const { search } = useLocation();
  const [, chooseClub] = useChoice('club');
  const clubId = Number(params.clubId);
  useEffect(() => {
    if (Number.isSafeInteger(clubId)) chooseClub(clubId);
  }, [clubId, chooseClub]);

  // The profile is for another team than the address names when the user has no role in that one.
  const isInTeam = teamId !== null && String(teamId) === (params.teamId ?? String(teamId));
  if (!isInTeam || !can(route.permission) || !hasModule(modules, remote.name)) return <NoAccess />;
  if (route.redirectTo) return <Navigate to={generatePath(route.redirectTo, params) + search} replace />;
  return <Screen key={JSON.stringify(params)} remote={remote} route={route} />;
}
