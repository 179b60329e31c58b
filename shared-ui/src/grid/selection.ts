import { useState } from 'react';

export interface Selection {
  ids: ReadonlySet<number>;
  set(ids: Iterable<number>): void;
}

export function useSelection(): Selection {
  const [ids, setIds] = useState<ReadonlySet<number>>(new Set());
  return { ids, set: (next) => setIds(new Set(next)) };
}

/** Ticks or unticks a row. With an anchor, as on shift-click, all rows from there to it follow. */
export function toggled(
  selected: ReadonlySet<number>,
  order: readonly number[],
  id: number,
  anchor?: number,
): number[] {
  const ends = [order.indexOf(id), order.indexOf(anchor !== undefined && order.includes(anchor) ? anchor : id)];
  const range = order.slice(Math.min(...ends), Math.max(...ends) + 1);
  return selected.has(id) ? [...selected].filter((other) => !range.includes(other)) : [...selected, ...range];
}
