import type { HostSettings } from '@ajour/shared-domain/federation';
import type { FastifyInstance } from 'fastify';
import { storeState } from '#core/directory';
import { CLIENT_ID, INSTALL_LINKS, OIDC_PREFIX, originOf } from '#features/sign-in';
import type { Services } from '#platform/calls';
import { inTheme, sendFile, setContentPolicy } from '#platform/http';
import { Refusal } from '#platform/refusals';
import { preloadLinks } from './preload-links';

async function hostSettings({ settings, store }: Services, origin: string): Promise<HostSettings> {
  const { provider, features, allowedOrigins, supportEmail, analytics } = settings;
  const state = await storeState(store.read);
  return {
    apis: { admin: origin, share: origin, tenants: origin },
    registryUrl: `${origin}/registry.json`,
    oidc: provider
      ? {
          authority: provider.issuer,
          clientId: provider.clientId,
          scope: provider.scope,
          audience: provider.audience,
          isExternal: true,
        }
      : { authority: origin + OIDC_PREFIX, clientId: CLIENT_ID, scope: 'openid', isExternal: false },
    allowOverrides: settings.allowOverrides || state === 'demo',
    state,
    features,
    allowedOrigins,
    supportEmail,
    analytics,
  };
}

export function serveShell(app: FastifyInstance, services: Services): void {
  const { builds, settings } = services;

  app.get('/settings.json', (request, reply) => {
    reply.header('cache-control', 'no-store');
    return hostSettings(services, originOf(request, settings));
  });

  app.get<{ Params: { '*': string } }>('/assets/*', (request, reply) =>
    sendFile(request, reply, builds.shell, `assets/${request.params['*']}`),
  );

  // Every other address is one of the shell's routes.
  app.setNotFoundHandler(async (request, reply) => {
    if (!['GET', 'HEAD'].includes(request.method) || /^\/api(\/|$)/i.test(request.url))
      throw new Refusal(404, [{ code: 'unknownCall' }]);
    const page = await builds.shell('index.html');
    if (!page) return reply.code(503).type('text/plain').send('The shell is not built. Run: npm run build');
    const nonce = setContentPolicy(reply, settings);
    const head = `<meta property="csp-nonce" nonce="${nonce}">${await preloadLinks(services, request.url)}${INSTALL_LINKS}`;
    return reply
      .header('cache-control', 'no-cache')
      .type('text/html; charset=utf-8')
      .send(inTheme(page.toString(), request).replace('</head>', (end) => head + end));
  });
}
