import { ScopeContext } from '@ajour/shared-auth/host';
import type { Profile } from '@ajour/shared-domain/access';
import { currentLocale, FormatProvider, setLocale, useErrorText, type useLocale } from '@ajour/shared-ui';
import { type FetchQueryOptions, keepPreviousData, type QueryClient, useQuery } from '@tanstack/react-query';
import { createContext, type ReactNode, useEffect, useMemo, useState } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { type Host, useHost } from '../host-context';
import { useSelections } from '../selections';
import { Loader } from './centered';
import { getProfile } from './first-calls';
import { Oops } from './status-pages';
import { useAccessWatch } from './use-access-watch';
import { teamInAddress, useWantedTeam } from './wanted-team';

const HISTORY_LENGTH = 20;

/** True from the choice of another team until its profile has come. */
export const SwitchingContext = createContext(false);

function profileQuery({ client }: Host, teamId: number | undefined): FetchQueryOptions<Profile> {
  return {
    queryKey: [teamId, getProfile.path],
    queryFn: ({ signal }) => client.send(getProfile, {}, { teamId, signal }),
  };
}

/** Asks for the profile before anything is drawn, since nothing but a loader can be drawn without it. */
export function preloadProfile(host: Host, queries: QueryClient, teamParam: string | undefined): void {
  void queries.prefetchQuery(profileQuery(host, teamInAddress(teamParam) ?? useSelections.getState().teamId));
}

/** Loads the profile for the wanted team, and gives it to everything below. */
export function TeamScope(): ReactNode {
  const host = useHost();
  const { session } = host;
  const errorText = useErrorText();
  const { pathname } = useLocation();
  const wanted = useWantedTeam();
  const {
    data: profile,
    error,
    isPlaceholderData,
    refetch,
  } = useQuery({
    ...profileQuery(host, wanted),
    placeholderData: keepPreviousData,
  });

  const isSwitching = isPlaceholderData && profile?.teamId !== wanted;
  const teamId = isSwitching ? undefined : profile?.teamId;
  useEffect(() => {
    if (teamId !== undefined) session.confirm();
    if (teamId) useSelections.setState({ teamId });
  }, [teamId, session]);

  useEffect(() => {
    useSelections.setState(({ history }) => ({ history: [pathname, ...history].slice(0, HISTORY_LENGTH) }));
  }, [pathname]);

  const hasLanguage = useSavedLocale(profile?.culture);
  const client = useAccessWatch(host.client, profile);
  const scope = useMemo(() => ({ client, profile }), [client, profile]);

  if (!profile && error) return <Oops message={errorText(error)} onRetry={() => void refetch()} />;
  if (!profile || !hasLanguage) return <Loader />;
  if (profile.roles.length === 0) return <Navigate to="/error/403" replace />;
  return (
    <ScopeContext value={scope}>
      <FormatProvider team={profile.teamConfig ? { ...profile.teamConfig, today: profile.today } : undefined}>
        <SwitchingContext value={isSwitching}>
          <Outlet />
        </SwitchingContext>
      </FormatProvider>
    </ScopeContext>
  );
}

/** Follows the profile's language. False until the first one is in place, so that no other flashes by. */
function useSavedLocale(saved: ReturnType<typeof useLocale> | null | undefined): boolean {
  const [isReady, setReady] = useState(false);
  const stored = useSelections((selections) => selections.locale);
  const locale = saved ?? stored;
  const isKnown = saved !== undefined;
  useEffect(() => {
    if (locale) useSelections.setState({ locale });
    void (locale ? setLocale(locale) : Promise.resolve()).then(() => setReady(isKnown));
  }, [locale, isKnown]);
  return isReady || (isKnown && (!locale || locale === currentLocale()));
}
