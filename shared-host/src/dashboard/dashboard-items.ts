import { createContext, use, useEffect, useId } from 'react';

/** A headline figure at the top of the dashboard. */
export interface Figure {
  label: string;
  value: string;
  /** Percentages, for a bar with a mark at what is due. */
  progress?: { value: number; due?: number | undefined } | undefined;
  /** Short lines under the figure, such as what is due and how last year compares. */
  notes?: readonly string[] | undefined;
  /** The page that has the details. */
  to?: string | undefined;
}

/** A line in the dashboard's one list of what needs doing. */
export interface Todo {
  text: string;
  /** A sentence under the text. */
  note?: string | undefined;
  /** Names what the link leads to, such as "Open the queue". */
  action: string;
  /** Left out where someone else has to do it. */
  to?: string | undefined;
}

export interface DashboardItems {
  figures?: readonly Figure[] | undefined;
  todos?: readonly Todo[] | undefined;
}

/** Takes the items that a part of a card now has, or undefined when that part goes. */
export const PublishContext = createContext<((id: string, items: DashboardItems | undefined) => void) | undefined>(
  undefined,
);

/** Called by a remote's card, which may itself draw nothing. Outside the dashboard it does nothing. */
export function useDashboardItems(items: DashboardItems): void {
  const publish = use(PublishContext);
  const id = useId();
  // The items are plain data, and are published again only when they differ.
  const content = JSON.stringify(items);
  useEffect(() => publish?.(id, JSON.parse(content) as DashboardItems), [publish, id, content]);
  useEffect(() => () => publish?.(id, undefined), [publish, id]);
}
