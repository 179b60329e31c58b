import type { CalculationMode } from '@ajour/shared-domain/clubs';
import type { Generated } from 'kysely';
import type { Flag, Instant, Versioned } from '#platform/database';

interface Owned extends Versioned {
  /** Null for the association's. */
  teamId: number | null;
  name: string;
  nameKey: string;
}

declare module '#platform/database' {
  interface Tables {
    leagues: Owned & { calculationMode: CalculationMode; colorCodeStart: string; colorCodeEnd: string };
    /** A league team has the same owner as its league. */
    leagueTeams: Owned & { leagueId: number | null };
    leagueTeamTags: Owned;
    leagueTeamCriteria: {
      id: Generated<number>;
      leagueTeamId: number;
      clubId: number | null;
      leagueTeamTagId: number | null;
    };
    leagueTagMembers: { id: Generated<number>; leagueTeamTagId: number; personId: number };
    leagueDisplayLinks: Versioned & {
      /** The league's owner. */
      teamId: number | null;
      leagueId: number;
      clubSeasonId: number;
      tokenHash: string;
      /** The zone whose today the link shows, since the association has none. */
      timeZone: string;
      createdAt: Instant;
      expiresAt: Instant;
    };
    /** At most one row. */
    leagueInvisibility: Versioned & {
      isActive: Flag;
      from: Instant | null;
      to: Instant | null;
      isScoreLimited: Flag;
      message: string | null;
    };
  }
}
