import type { NamedRecord } from '@ajour/shared-domain/leagues';
import { type Loading, useSearchParam } from '@ajour/shared-ui';

export interface Picker<Item> {
  items: Loading<Item[]>;
  /** Undefined for New, which is also what a deleted record leaves. */
  item: Item | undefined;
  pick(id: number | undefined): void;
}

export function usePicker<Item extends NamedRecord>(items: Loading<Item[]>): Picker<Item> {
  const [inAddress, pick] = useSearchParam('id');
  return { items, item: items.data?.find(({ id }) => id === Number(inAddress)), pick };
}
