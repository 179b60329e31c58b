import type { Call } from '@ajour/shared-domain/api';
import type { Registry } from '@ajour/shared-domain/federation';
import type { FastifyInstance } from 'fastify';
import type { Services } from '#platform/calls';
import { sendCompressed, sendFile } from '#platform/http';
import { runningRemotes } from './registry';
import { filesOf } from './release-files';

export function serveRemotes(app: FastifyInstance, services: Services, calls: readonly Call[]): void {
  const { store, builds } = services;

  app.get('/registry.json', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    const { running } = await runningRemotes(store.read, builds, calls);
    const registry: Registry = {
      remotes: [...running.values()].map(({ description, url }) => ({ ...description, url })),
    };
    return sendCompressed(request, reply, registry);
  });

  // Every release keeps its address, so that a tab which has it open can go on loading its chunks.
  app.get<{ Params: { name: string; release: string; '*': string } }>('/remotes/:name/:release/*', (request, reply) => {
    const { name, release, '*': path } = request.params;
    return sendFile(request, reply, filesOf(services, name, release), path);
  });
}
