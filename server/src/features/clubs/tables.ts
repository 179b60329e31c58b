import type { SeasonDates, TransitionRule } from '@ajour/shared-domain/clubs';
import type { Money } from '@ajour/shared-domain/money';
import type { Generated } from 'kysely';
import type { EntryColumns, TargetColumns } from '#core/ledger';
import type { Flag, Instant, Versioned } from '#platform/database';

interface InClubSeason extends Versioned {
  teamId: number;
  clubId: number;
  clubSeasonId: number;
}

/** One person's part of a household's transfer. */
interface TransferColumns extends InClubSeason, TransitionRule {
  personId: number;
  /** The spouse that the transfer was made with, whoever is married later. */
  partnerId: number | null;
  /** Made by Close season, and taken back by reopening. */
  isByClosing: Flag;
  amount: Money;
  /** What the household could have transferred then. */
  available: Money;
  /** The entries up to this id existed then, and are locked. */
  lastEntryId: number;
  /** Where the amount counts. It follows the person for as long as that season is open. */
  toClubId: number;
  toSeasonId: number;
  createdAt: Instant;
}

declare module '#platform/database' {
  interface Tables {
    clubSeasons: Versioned &
      SeasonDates & {
        name: string;
        /** JSON: the season's own, or none for the monthly ones. */
        milestones: Generated<string>;
        isArchived: Generated<Flag>;
      };
    clubTargetTypes: Versioned & {
      teamId: number;
      name: string;
      nameKey: string;
      priority: number;
      declaration: string | null;
      isArchived: Generated<Flag>;
    };
    clubProposals: TargetColumns & {
      clubId: number;
      clubSeasonId: number;
      clubTargetTypeId: number;
    };
    clubTransactions: EntryColumns & { clubId: number };
    clubExclusions: InClubSeason & { personId: number };
    clubSettings: InClubSeason & TransitionRule;
    clubMemberSettings: InClubSeason & TransitionRule & { personId: number };
    clubTransfers: TransferColumns;
    /** `milestones` is JSON: those that held when the season was closed. */
    clubClosings: InClubSeason & { milestones: string; closedAt: Instant };
    /** Who was in a closed season, and with whom. Their amounts stay in the ledger, which is locked. */
    clubClosedAccounts: { closingId: number; personId: number; partnerId: number | null; mayCount: Flag };
  }
}
