import '@ajour/shared-ui/styles.css';
import { createClient, createQueryClient, createSession } from '@ajour/shared-auth/host';
import type { HostSettings, RegisteredRemote } from '@ajour/shared-domain/federation';
import { preferredLocale } from '@ajour/shared-domain/languages';
import { currentLocale, problemTexts, setLocale, type Texts, uiTexts } from '@ajour/shared-ui';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, type RouteObject, RouterProvider } from 'react-router-dom';
import type { Host } from '../host-context';
import { addNotification } from '../notifications';
import { HostProviders } from './host-providers';
import { loadSettings } from './load-settings';
import { persistSelections } from './persistence';
import { preloadScreen } from './remote-area';
import { IN_TEAM } from './routes';
import { Oops } from './status-pages';
import { preloadProfile } from './team-scope';
import { hostTexts } from './texts';
import { applyTheme, savedTheme } from './theme';

export interface HostOptions extends Pick<Host, 'loadRemote' | 'Banner' | 'DashboardIntro'> {
  texts?: readonly Texts[];
  listRemotes(settings: HostSettings): Promise<RegisteredRemote[]>;
  routes(host: Host): RouteObject[];
  /** Called before anything is drawn, when the visit starts on a remote's screen. */
  onDeepLink?(remote: RegisteredRemote): void;
  /** Called with the route's pattern, never its address, on each visit. */
  onRoute?(pattern: string, settings: HostSettings): void;
}

/** Reads the run-time settings and draws the application into `#root`. */
export async function startHost({
  texts = [],
  listRemotes,
  routes,
  onDeepLink,
  onRoute,
  ...own
}: HostOptions): Promise<void> {
  // A static host sends every page in the system's theme.
  applyTheme(savedTheme());
  // The error boundaries show what they catch.
  const root = createRoot(document.getElementById('root') as HTMLElement, {
    onCaughtError: (error) => console.warn(error),
  });
  await setLocale(preferredLocale(navigator.languages));
  const loadingTexts = Promise.all([uiTexts, problemTexts, hostTexts, ...texts].map(({ load }) => load()));
  // It is awaited last, and its failure is shown then.
  loadingTexts.catch(() => undefined);

  try {
    const settings = await loadSettings();
    const [remotes, session] = await Promise.all([listRemotes(settings), createSession(settings.oidc, currentLocale)]);
    persistSelections(session);
    const client = createClient({
      apis: settings.apis,
      tokens: session,
      onWarning: (problem, fallback) => addNotification('warning', { problem, fallback }),
    });
    const host: Host = { ...own, settings, remotes, session, client };

    const router = createBrowserRouter(routes(host));
    const queries = createQueryClient();
    const { matches } = router.state;
    if (session.useState.getState().status === 'signedIn' && matches.some(({ route }) => route.id === IN_TEAM)) {
      preloadProfile(host, queries, matches.at(-1)?.params.teamId);
      const screen: Parameters<typeof preloadScreen>[1] = matches.at(-1)?.route.handle;
      preloadScreen(host, screen);
      if (screen) onDeepLink?.(screen.remote);
    }
    let lastPath: string | undefined;
    const report = ({ location, matches }: typeof router.state): void => {
      if (location.pathname !== lastPath) onRoute?.(matches.at(-1)?.route.path ?? '/', settings);
      lastPath = location.pathname;
    };
    report(router.state);
    router.subscribe(report);

    await loadingTexts;
    root.render(
      <HostProviders host={host} queries={queries}>
        <RouterProvider router={router} />
      </HostProviders>,
    );
  } catch (error) {
    await loadingTexts.catch(() => undefined);
    root.render(<Oops message={(error as Error).message} onRetry={() => location.reload()} />);
  }
}
