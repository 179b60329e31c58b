import type { SeasonDates } from '@ajour/shared-domain/clubs';
import type { Versioned } from '../database/tables';
import type { EntryColumns, TargetColumns } from '../ledger/tables';

export interface ClubTables {
  clubSeasons: Versioned & SeasonDates & { name: string };
  clubTargetTypes: Versioned & { teamId: number; name: string; nameKey: string; priority: number };
  clubProposals: TargetColumns & { clubId: number; clubSeasonId: number; clubTargetTypeId: number };
  clubTransactions: EntryColumns & { clubId: number };
}
