import type { Generated } from 'kysely';
import type { Flag, Versioned } from '#platform/database';

declare module '#platform/database' {
  interface Tables {
    organizations: Versioned & { name: string; nameKey: string; isArchived: Generated<Flag> };
    teams: Versioned & {
      organizationId: number;
      name: string;
      timeZone: string;
      currency: string;
      /** Whom the team's members contact. */
      supportEmail: string | null;
      /** The team's own mark. It also counts as archived for as long as its church is. */
      isArchived: Generated<Flag>;
    };
    clubs: Versioned & {
      teamId: number;
      name: string;
      nameKey: string;
      isArchived: Generated<Flag>;
      /** Triggers give it a value that it has never had, whenever something that the club's figures depend on changes. */
      figureStamp: Generated<string>;
    };
  }
}
