import type { Call, Problem } from '@ajour/shared-domain/api';
import type { RemoteDescription } from '@ajour/shared-domain/federation';
import type { Db, Row } from '#platform/database';
import type { BundledBuilds } from '#platform/http';
import { misfits } from './fit';

export const BUNDLED = 'bundled';

/** A release that could run: a published one, or the bundled build, whose id is null. */
export interface Candidate {
  id: number | null;
  description: RemoteDescription;
  /** The address of its folder: a path on this server, or on another origin. */
  url: string;
}

export function published({ id, name, description, externalUrl }: Row<'remoteReleases'>): Candidate {
  return {
    id,
    description: JSON.parse(description) as RemoteDescription,
    url: externalUrl ?? `/remotes/${name}/${id}/`,
  };
}

export function bundled(builds: BundledBuilds): Candidate[] {
  return [...builds.remotes.values()].map(({ description }) => ({
    id: null,
    description,
    url: `/remotes/${description.name}/${BUNDLED}/`,
  }));
}

export interface RunningRemotes {
  running: Map<string, Candidate>;
  /** The published releases that an upgrade has left behind, by remote. */
  unfit: Map<string, { id: number; problems: Problem[] }>;
}

/** Each remote runs the release that its pointer names. Without one that fits, it runs its bundled build. */
export async function runningRemotes(db: Db, builds: BundledBuilds, calls: readonly Call[]): Promise<RunningRemotes> {
  const pointed = await db
    .selectFrom('remotePointers')
    .innerJoin('remoteReleases', 'remoteReleases.id', 'remotePointers.releaseId')
    .selectAll('remoteReleases')
    .orderBy('remoteReleases.id')
    .execute();

  const running = new Map(bundled(builds).map((candidate) => [candidate.description.name, candidate]));
  const unfit: RunningRemotes['unfit'] = new Map();
  for (const row of pointed) running.set(row.name, published(row));
  for (const row of pointed) {
    const problems = misfits(
      published(row).description,
      calls,
      [...running.values()].map(({ description }) => description),
    );
    if (problems.length === 0) continue;
    unfit.set(row.name, { id: row.id, problems });
    const fallback = bundled(builds).find(({ description }) => description.name === row.name);
    if (fallback) running.set(row.name, fallback);
    else running.delete(row.name);
  }
  return { running, unfit };
}
