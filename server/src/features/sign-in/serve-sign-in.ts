import type { AddressInfo } from 'node:net';
import formBody from '@fastify/formbody';
import type { FastifyInstance } from 'fastify';
import type Provider from 'oidc-provider';
import type { Services } from '#platform/calls';
import { setContentPolicy, trustedOrigins } from '#platform/http';
import { serveForgotPassword } from './forgot-password';
import { serveInvitationPage } from './invitation-page';
import { OIDC_PREFIX } from './names';
import { PAGE_SCRIPT } from './page-script';
import { serveSecurity } from './security/serve-security';
import { serveSteps } from './steps/serve-steps';
import { STYLESHEET } from './stylesheet';

export async function serveSignIn(app: FastifyInstance, services: Services): Promise<void> {
  const { settings } = services;
  app.addHook('onRequest', async (_request, reply) => {
    setContentPolicy(reply, settings);
  });
  await app.register(formBody);
  app.get('/sign-in/style.css', (_request, reply) => reply.type('text/css').send(STYLESHEET));
  app.get('/sign-in/page.js', (_request, reply) => reply.type('text/javascript').send(PAGE_SCRIPT));
  app.get('/sign-in/sign-out.js', (_request, reply) =>
    reply.type('text/javascript').send("document.querySelector('button').click();"),
  );
  serveInvitationPage(app, services);
  if (settings.provider) return;
  serveForgotPassword(app, services);

  // Made on first use, when the server knows its port. The library is slow to load, so start-up does not wait for it.
  let provider: Provider | undefined;
  const getProvider = async (): Promise<Provider> => {
    const { createProvider } = await import('./provider');
    provider ??= await createProvider(services, trustedOrigins(settings, (app.server.address() as AddressInfo).port));
    return provider;
  };
  serveSteps(app, services, getProvider);
  serveSecurity(app, services, getProvider);

  await app.register(async (oidc) => {
    // The provider reads the body itself.
    oidc.removeAllContentTypeParsers();
    oidc.addContentTypeParser('*', (_request, _body, done) => done(null));
    oidc.route({
      method: ['GET', 'POST'],
      url: `${OIDC_PREFIX}/*`,
      async handler({ raw, url }, reply) {
        const handle = (await getProvider()).callback();
        // It learns its mount path from the difference between these two.
        Object.assign(raw, { originalUrl: url, url: url.slice(OIDC_PREFIX.length) });
        await handle(raw, reply.hijack().raw);
      },
    });
  });
}
