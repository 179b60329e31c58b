import { createContext } from 'react';

export interface TableSettings {
  limit?: number | undefined;
  sort?: string | undefined;
}

/** Where a host keeps each table's page size and order, by the table's name. */
export const TableSettingsContext = createContext<{
  tables: Record<string, TableSettings>;
  save(name: string, settings: TableSettings): void;
}>({
  tables: {},
  save: () => undefined,
});
