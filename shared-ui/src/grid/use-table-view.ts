import { use, useState } from 'react';
import { PAGE_SIZES } from '../widgets/pager';
import { type TableSettings, TableSettingsContext } from '../widgets/table-settings';

/** Which rows of a table the user is looking at. */
export interface TableView {
  search: string;
  sort: string | undefined;
  limit: number;
  offset: number;
  change(changes: Partial<Omit<TableView, 'change'>>): void;
}

/** Any change but a turn of the page goes back to the first one, and so does a new `filterKey`. */
export function useTableView(
  name: string,
  sortable: readonly string[],
  defaultSort: string | undefined,
  filterKey = '',
): TableView {
  const { tables, save } = use(TableSettingsContext);
  const [settings, setSettings] = useState<TableSettings>(tables[name] ?? {});
  const [place, setPlace] = useState({ search: '', offset: 0, filterKey });

  return {
    search: place.search,
    offset: place.filterKey === filterKey ? place.offset : 0,
    // What an earlier release stored may name a column or size that is gone.
    sort: sortable.includes(settings.sort?.replace(/^-/, '') ?? '') ? settings.sort : defaultSort,
    limit: PAGE_SIZES.find((size) => size === settings.limit) ?? 20,
    change({ search = place.search, offset = 0, ...stored }) {
      setPlace({ search, offset, filterKey });
      if (Object.keys(stored).length === 0) return;
      setSettings({ ...settings, ...stored });
      save(name, { ...settings, ...stored });
    },
  };
}
