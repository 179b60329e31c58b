import type { Generated } from 'kysely';
import type { Flag, Versioned } from '../database/tables';

export interface OrganizationTables {
  organizations: Versioned & { name: string; nameKey: string };
  teams: Versioned & { organizationId: number; name: string; timeZone: string; currency: string };
  clubs: Versioned & { teamId: number; name: string; nameKey: string; isArchived: Generated<Flag> };
}
