import Fastify, { type FastifyInstance } from 'fastify';
import { serveRemotes } from '#features/remotes';
import { accessTokenVerifier, authenticator, serveSignIn } from '#features/sign-in';
import { openApiDocument, type Services, serveCalls } from '#platform/calls';
import {
  addGuards,
  BODY_LIMIT,
  type LogSettings,
  limitJson,
  limitUploads,
  loggingOptions,
  proxyTrust,
  REQUEST_TIMEOUT_MS,
  sendRefusal,
  sendRequestIds,
} from '#platform/http';
import { CALLS, ROUTES } from './features';
import { serveShell } from './serve-shell';

const FAULTS_IN_FULL: LogSettings = { level: 'warn', withMessages: true, stream: process.stderr };

export async function buildApp(services: Services, log: LogSettings = FAULTS_IN_FULL): Promise<FastifyInstance> {
  const app = Fastify({
    ...loggingOptions(log, services.settings.trustProxy),
    trustProxy: proxyTrust(services.settings),
    bodyLimit: BODY_LIMIT,
    requestTimeout: REQUEST_TIMEOUT_MS,
    routerOptions: { caseSensitive: false, ignoreTrailingSlash: true },
    frameworkErrors: sendRefusal,
    forceCloseConnections: 'idle',
  });
  app.setErrorHandler(sendRefusal);
  sendRequestIds(app);
  limitJson(app);
  limitUploads(app);
  await addGuards(app, services.settings);

  app.get('/healthz', async () => {
    await services.store.read.selectFrom('migrations').select('name').limit(1).execute();
    return { statusCode: 200, data: 'ready', messages: [] };
  });
  serveShell(app, services);
  serveRemotes(app, services, CALLS);
  await app.register((scope) => serveSignIn(scope, services));
  for (const { serve } of services.features) if (serve) await app.register(async (scope) => serve(scope, services));

  await app.register(async (api) => {
    api.addHook('onRequest', async (_request, reply) => {
      reply.header('cache-control', 'private, no-store');
    });
    let document: object | undefined;
    api.get('/api/openapi.json', async () => {
      document ??= openApiDocument(CALLS);
      return document;
    });
    serveCalls(api, services, ROUTES, authenticator(services, await accessTokenVerifier(services)));
  });
  return app;
}
