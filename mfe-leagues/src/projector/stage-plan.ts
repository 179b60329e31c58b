import type { Display } from '@ajour/shared-domain/leagues';

export type Place = Display['rows'][number];

/** More than this cannot be read from the back of a hall, so the rest take turns. */
const MOST_PER_PAGE = 30;
/** A tie can put more than three on the podium. A wider tie stands in the list. */
const MOST_ON_PODIUM = 5;

export interface StagePlan {
  podium: Place[];
  /** The others, spread evenly. There is always one page, which may be empty. */
  pages: Place[][];
  /** Each rank once, from last to first. Those who share a rank are revealed together. */
  ranks: number[];
}

/** Where each league team stands on the projector. `rows` are best first. */
export function planStage(rows: readonly Place[]): StagePlan {
  const upTo = (last: number): Place[] => rows.filter(({ rank }) => rank !== null && rank <= last);
  const podium = [3, 2, 1].map(upTo).find(({ length }) => length <= MOST_ON_PODIUM) ?? [];
  const others = rows.slice(podium.length);
  const count = Math.max(1, Math.ceil(others.length / MOST_PER_PAGE));
  const size = Math.ceil(others.length / count);
  return {
    podium,
    pages: Array.from({ length: count }, (_, page) => others.slice(page * size, (page + 1) * size)),
    ranks: [...new Set(rows.flatMap(({ rank }) => rank ?? []))].reverse(),
  };
}
