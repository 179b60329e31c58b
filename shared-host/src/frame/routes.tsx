import type { RegisteredRemote, RemoteRoute } from '@ajour/shared-domain/federation';
import { Navigate, type RouteObject } from 'react-router-dom';
import { AppFrame, Bare } from './app-frame';
import { Dashboard, Landing } from './dashboard';
import { PublicScreen, RemoteScreen } from './remote-screen';
import { Callback, Login, Logout, RequireSignIn } from './sign-in-routes';
import { Crashed, Forbidden, NotFound } from './status-pages';
import { TeamScope } from './team-scope';

/** The route above every page that needs a profile. */
export const IN_TEAM = 'inTeam';

/** A host's own routes, by what they need. */
interface OwnRoutes {
  signedIn?: RouteObject[];
  withRole?: RouteObject[];
  framed?: RouteObject[];
}

type Place = 'public' | 'bare' | 'framed';

function placeOf(route: RemoteRoute): Place {
  if (route.public) return 'public';
  return route.frame === false ? 'bare' : 'framed';
}

/** The whole route tree, from the remotes' descriptions alone. */
export function createRoutes(
  remotes: readonly RegisteredRemote[],
  { signedIn = [], withRole = [], framed = [] }: OwnRoutes = {},
): RouteObject[] {
  const routesOf = (place: Place): RouteObject[] =>
    remotes.flatMap((remote) =>
      remote.routes
        .filter((route) => placeOf(route) === place)
        .map((route) => ({
          path: route.path,
          handle: { remote, part: route.path },
          element: route.public ? (
            <PublicScreen key={route.path} remote={remote} route={route} />
          ) : (
            <RemoteScreen key={route.path} remote={remote} route={route} />
          ),
        })),
    );

  const inFrame = [
    { path: '/dashboard', element: <Dashboard /> },
    ...framed,
    ...routesOf('framed'),
    { path: '*', element: <NotFound /> },
  ];
  const inTeam = [
    { path: '/', element: <Landing /> },
    ...withRole,
    { element: <Bare />, children: routesOf('bare') },
    { element: <AppFrame />, children: inFrame },
  ];
  return [
    {
      errorElement: <Crashed />,
      children: [
        { path: '/callback', element: <Callback /> },
        { path: '/login', element: <Login /> },
        { path: '/logout', element: <Logout /> },
        { path: '/error/403', element: <Forbidden /> },
        { path: '/error', element: <Navigate to="/error/403" replace /> },
        ...routesOf('public'),
        {
          element: <RequireSignIn />,
          children: [...signedIn, { id: IN_TEAM, element: <TeamScope />, children: inTeam }],
        },
      ],
    },
  ];
}
