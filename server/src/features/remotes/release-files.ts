import type { Services } from '#platform/calls';
import { type ReadFile, staysInFolder } from '#platform/http';
import { BUNDLED } from './registry';

/** The files of one release, which is named as in its address. */
export function filesOf({ store, builds }: Services, name: string, release: string): ReadFile {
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
