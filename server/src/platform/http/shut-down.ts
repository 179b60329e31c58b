import type { FastifyInstance } from 'fastify';

const CHECK_EVERY_MS = 50;

/**
 * Returns what stops the server once the requests in flight are answered. A browser opens
 * connections ahead of need, and Node would wait for those until they time out.
 */
export function gracefulStop(app: FastifyInstance): () => Promise<void> {
  let inFlight = 0;
  app.server.on('request', (_request, response) => {
    inFlight += 1;
    response.once('close', () => {
      inFlight -= 1;
    });
  });

  return async () => {
    const timer = setInterval(() => inFlight === 0 && app.server.closeAllConnections(), CHECK_EVERY_MS);
    await app.close().finally(() => clearInterval(timer));
  };
}
