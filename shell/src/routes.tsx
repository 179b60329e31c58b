import { createRoutes, type Host, Loader } from '@ajour/shared-host/frame';
import { Navigate, type RouteObject } from 'react-router-dom';
import { NavigationPreview } from './preview/navigation-preview';

export function shellRoutes({ settings, remotes }: Host): RouteObject[] {
  if (settings.state === 'empty') {
    return [
      {
        path: '*',
        HydrateFallback: Loader,
        lazy: async () => ({ Component: (await import('./setup/setup-page')).SetupPage }),
      },
    ];
  }
  return createRoutes(remotes, {
    signedIn: [
      {
        path: '/acceptInvitation',
        HydrateFallback: Loader,
        lazy: async () => ({ Component: (await import('./accept-invitation')).AcceptInvitation }),
      },
    ],
    withRole: [{ path: '/preview/admin-navigation', Component: NavigationPreview }],
    framed: [
      {
        path: '/preview/remotes',
        HydrateFallback: Loader,
        lazy: async () => ({ Component: (await import('./preview/override-page')).OverridePage }),
      },
      { path: '/setup', element: <Navigate to="/" replace /> },
    ],
  });
}
