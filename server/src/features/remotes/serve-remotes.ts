import type { Call } from '@ajour/shared-domain/api';
import type { Registry } from '@ajour/shared-domain/federation';
import type { FastifyInstance } from 'fastify';
import type { Services } from '#platform/calls';
import { type ReadFile, sendCompressed, sendFile, staysInFolder } from '#platform/http';
import { BUNDLED, runningRemotes } from './registry';

export function serveRemotes(app: FastifyInstance, { store, builds }: Services, calls: readonly Call[]): void {
  app.get('/registry.json', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    const { running } = await runningRemotes(store.read, builds, calls);
    const registry: Registry = {
      remotes: [...running.values()].map(({ description, url }) => ({ ...description, url })),
    };
    return sendCompressed(request, reply, registry);
  });

  function filesOf(name: string, release: string): ReadFile {
    return async (path) => {
      if (release === BUNDLED) return builds.remotes.get(name)?.read(path);
      if (!/^\d{1,9}$/.test(release) || !staysInFolder(`${name}/${path}`)) return undefined;
      const file = await store.read
        .selectFrom('remoteFiles')
        .innerJoin('remoteReleases', 'remoteReleases.id', 'remoteFiles.releaseId')
        .select('content')
        .where((where) => where.and({ releaseId: Number(release), name, path }))
        .executeTakeFirst();
      return file?.content;
    };
  }

  // Every release keeps its address, so that a tab which has it open can go on loading its chunks.
  app.get<{ Params: { name: string; release: string; '*': string } }>('/remotes/:name/:release/*', (request, reply) => {
    const { name, release, '*': path } = request.params;
    return sendFile(request, reply, filesOf(name, release), path);
  });
}
