import type { SearchHit } from '@ajour/shared-domain/search';
import type { ReactNode } from 'react';

/** One row of the search's list. */
export interface Option {
  /** Unique in the list, and the same from one reply to the next. */
  key: string;
  group: SearchHit['kind'] | 'page';
  icon: ReactNode;
  title: string;
  details?: string;
  mark?: SearchHit['mark'];
  figure?: string;
  /** Without it, the row stands for those of its group that are not shown yet. */
  target?: { path: string; teamId?: number };
}
