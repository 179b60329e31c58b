import type { Versioned } from '#platform/database';

declare module '#platform/database' {
  interface Tables {
    tenants: Versioned & {
      name: string;
      nameKey: string;
      sortKey: string;
      searchText: string;
      /** JSON: the names of its remotes. Null is all, also those that are published later. */
      modules: string | null;
    };
    tenantMembers: { tenantId: number; personId: number };
  }
}
