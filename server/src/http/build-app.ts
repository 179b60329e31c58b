import Fastify, { type FastifyInstance } from 'fastify';
import { authenticator } from '../access/authenticate';
import { openApiDocument } from '../calls/openapi';
import { serveCalls } from '../calls/serve-calls';
import { serveRemotes } from '../remotes/serve-remotes';
import { CALLS, ROUTES } from '../routes';
import type { Services } from '../services';
import { accessTokenVerifier } from '../sign-in/access-tokens';
import { serveSignIn } from '../sign-in/serve-sign-in';
import { addGuards } from './guards';
import { sendRefusal } from './refusals';
import { serveShell } from './serve-shell';

export async function buildApp(services: Services): Promise<FastifyInstance> {
  const app = Fastify({
    logger: { level: 'warn', stream: process.stderr },
    trustProxy: services.settings.trustProxy,
    routerOptions: { caseSensitive: false, ignoreTrailingSlash: true },
    frameworkErrors: sendRefusal,
    forceCloseConnections: 'idle',
  });
  app.setErrorHandler(sendRefusal);
  await addGuards(app, services.settings);

  app.get('/healthz', async () => ({ statusCode: 200, data: 'ready', messages: [] }));
  serveShell(app, services);
  serveRemotes(app, services, CALLS);
  await app.register((scope) => serveSignIn(scope, services));

  await app.register(async (api) => {
    const parseJson = api.getDefaultJsonParser('error', 'error');
    api.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) => {
      if (body.length === 0) done(null, undefined);
      else void parseJson(request, body as string, done);
    });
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
