import { useProfile } from '@ajour/shared-auth';
import { Button, Drawer, useIsPhone } from '@ajour/shared-ui';
import { Menu as MenuIcon } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import { Outlet, ScrollRestoration, useLocation, useMatches } from 'react-router-dom';
import { useHost } from '../host-context';
import { SearchButton } from '../search/search-button';
import { Brand } from './centered';
import styles from './frame.module.css';
import { NotificationArea } from './notification-area';
import { RemoteArea } from './remote-area';
import { PageSkeleton } from './remote-screen';
import { Sidebar } from './sidebar';
import { SwitchingContext } from './team-scope';
import { useT } from './texts';
import { useMembersRemote } from './use-own-remotes';
import { usePageFocus } from './use-page-focus';

/** The page alone. It is drawn afresh for each team, so that nothing of one shows under another. */
export function Bare(): ReactNode {
  const { teamId } = useProfile();
  const isSwitching = use(SwitchingContext);
  const main = usePageFocus();
  return (
    <>
      <main ref={main} id="main" tabIndex={-1} className={styles.main}>
        {isSwitching ? <PageSkeleton /> : <Outlet key={teamId} />}
      </main>
      <NotificationArea />
      <ScrollRestoration />
    </>
  );
}

/** The members' area draws its bar itself. This keeps it there when a link leads out of that area. */
function MembersBar(): ReactNode {
  const remote = useMembersRemote();
  const screen = useMatches().at(-1)?.handle as { remote: unknown } | undefined;
  if (!remote?.landing?.hasBar || screen?.remote === remote) return null;
  return <RemoteArea remote={remote} part="bar" loading={null} renderFault={() => null} />;
}

export function AppFrame(): ReactNode {
  const t = useT();
  const { Banner } = useHost();
  const isPhone = useIsPhone();
  const visit = useLocation().key;
  // The drawer belongs to the visit that opened it, so following a link closes it.
  const [openOn, setOpenOn] = useState<string>();

  return (
    <div className={styles.frame}>
      <a href="#main" className={styles.skip}>
        {t('skipToContent')}
      </a>
      {isPhone ? (
        <header className={styles.bar}>
          <Button
            label={t('openMenu')}
            icon={MenuIcon}
            iconOnly="always"
            variant="quiet"
            onPress={() => setOpenOn(visit)}
          />
          <Brand />
          <SearchButton />
          {openOn === visit && (
            <Drawer title={t('menu')} onClose={() => setOpenOn(undefined)}>
              <Sidebar />
            </Drawer>
          )}
        </header>
      ) : (
        <aside className={styles.side}>
          <SearchButton />
          <Sidebar />
        </aside>
      )}
      <div className={styles.content}>
        {Banner && <Banner />}
        <Bare />
        {isPhone && <MembersBar />}
      </div>
    </div>
  );
}
