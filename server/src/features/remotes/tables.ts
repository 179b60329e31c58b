import type { Generated } from 'kysely';
import type { Instant } from '#platform/database';

declare module '#platform/database' {
  interface Tables {
    remoteReleases: {
      id: Generated<number>;
      name: string;
      /** JSON: the release's `remote.json`. */
      description: string;
      /** Set for a release that another origin serves. */
      externalUrl: string | null;
      /** What ran when this was published, and so what a rollback returns to. Null is the bundled build. */
      previousId: number | null;
      publishedBy: string;
      publishedAt: Instant;
    };
    remoteFiles: { releaseId: number; path: string; content: Buffer };
    /** A remote without a row here runs its bundled build. */
    remotePointers: { name: string; releaseId: number };
  }
}
