import { randomBytes } from 'node:crypto';
import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { Refusal } from '#platform/refusals';
import type { Settings } from '#platform/settings';
import { isLoopback } from './origins';

/** What every request passes first: the host check, security headers, CORS and the rate limit. */
export async function addGuards(app: FastifyInstance, settings: Settings): Promise<void> {
  // A page on another site must not reach a server on loopback through a host name of its own.
  app.addHook('onRequest', async ({ url, hostname }) => {
    const isKnown = isLoopback(hostname) || hostname.toLowerCase() === new URL(settings.publicUrl).hostname;
    if (!isKnown && url !== '/healthz') throw new Refusal(403, [{ code: 'unknownHost' }]);
  });

  await app.register(helmet, {
    contentSecurityPolicy: false,
    crossOriginResourcePolicy: { policy: settings.allowedOrigins.length > 0 ? 'cross-origin' : 'same-origin' },
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: settings.publicUrl.startsWith('https:') && { includeSubDomains: false },
  });

  await app.register(cors, {
    origin: settings.allowedOrigins,
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: ['content-disposition', 'x-request-id'],
    maxAge: 600,
  });

  if (settings.rateLimit === 0) return;
  await app.register(rateLimit, {
    max: settings.rateLimit,
    timeWindow: 60_000,
    allowList: (request) => !/^\/(api|give|oidc|sign-in|invitation)\//i.test(request.routeOptions.url ?? ''),
    errorResponseBuilder: () => new Refusal(429, [{ code: 'tooFast' }]),
  });
}

/** Sets a page's content security policy. Returns the nonce for the style elements that the grid and widgets add. */
export function setContentPolicy(
  reply: FastifyReply,
  { publicUrl, allowedOrigins, provider, analytics }: Settings,
): string {
  const nonce = randomBytes(16).toString('base64');
  const own = ["'self'", ...allowedOrigins];
  const services = [provider?.issuer, analytics?.url].flatMap((url) => (url ? new URL(url).origin : []));
  const directives = {
    'default-src': ["'none'"],
    'script-src': own,
    'style-src': [...own, `'nonce-${nonce}'`],
    'img-src': [...own, 'data:'],
    'font-src': own,
    'manifest-src': ["'self'"],
    'connect-src': [...own, ...services],
    'form-action': [...own, publicUrl],
    'base-uri': ["'none'"],
    'frame-ancestors': ["'none'"],
  };
  const policy = Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
  // On the raw reply, since the sign-in provider answers past Fastify.
  reply.raw.setHeader('content-security-policy', policy);
  return nonce;
}
