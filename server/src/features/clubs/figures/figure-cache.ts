import type { IsoDate } from '@ajour/shared-domain/dates';
import { LRUCache } from 'lru-cache';
import type { Context } from '#platform/calls';
import { batches, type Db, isAmong, type Store } from '#platform/database';
import type { Season } from '../seasons/seasons';
import { type ClubBook, loadClubBooks } from './club-books';

/** Something that is worked out from the books of some clubs on some dates. It must not depend on who asks. */
export interface Figure<Value> {
  clubIds: readonly number[];
  dates: readonly IsoDate[];
  /** Stands for everything that `from` uses besides the books and the dates. */
  key?: string;
  from(bookOf: (clubId: number) => ClubBook): Value;
}

/** Gives the figures' values in their order. Other calls get the same objects, so nobody may change them. */
export type FigureCache<Value> = (ctx: Context, season: Season, figures: readonly Figure<Value>[]) => Promise<Value[]>;

interface Kept<Value> {
  stamps: string;
  value: Value;
}

/** About what an entry takes besides its value and the characters of its name and stamps. */
const ENTRY_BYTES = 200;

const FIGURES_PER_READ = 25;

/**
 * Keeps one kind of figure for as long as its clubs have the stamps that it was computed with. The database replaces a
 * stamp in the transaction that changes the club, so nothing is stale on any server or thread.
 */
export function figureCache<Value>(megabytes: number, bytesOf: (value: Value) => number): FigureCache<Value> {
  const byStore = new WeakMap<Store, LRUCache<string, Kept<Value>>>();
  const newCache = (): LRUCache<string, Kept<Value>> =>
    new LRUCache({
      maxSize: megabytes * 1e6,
      sizeCalculation: ({ stamps, value }, name) => ENTRY_BYTES + name.length + stamps.length + bytesOf(value),
    });

  return async ({ db, isWriting, services }, season, figures) => {
    // A write must see its own changes, and what it sees may yet be rolled back.
    if (isWriting) return compute(db, season, figures);
    const cache = byStore.get(services.store) ?? newCache();
    byStore.set(services.store, cache);

    const { id, startDateLocal, endDateLocal, endTargetDateTimeLocal, milestones } = season;
    const inSeason = [id, startDateLocal, endDateLocal, endTargetDateTimeLocal, milestones].join();
    const nameOf = ({ clubIds, dates, key = '' }: Figure<Value>): string => `${inSeason} ${dates} ${clubIds} ${key}`;

    const stampsOf = await loadStamps(db, figures);
    const values = new Map<Figure<Value>, Value>();
    for (const figure of figures) {
      const kept = cache.get(nameOf(figure));
      if (kept?.stamps === stampsOf(figure)) values.set(figure, kept.value);
    }

    const missing = figures.filter((figure) => !values.has(figure));
    const computed = await compute(db, season, missing);
    // A book is read in several statements. If a write came between them, the figure belongs to neither stamp.
    const laterStampsOf = await loadStamps(db, missing);
    for (const [index, figure] of missing.entries()) {
      const kept = { stamps: stampsOf(figure), value: computed[index] as Value };
      if (kept.stamps === laterStampsOf(figure)) cache.set(nameOf(figure), kept);
      values.set(figure, kept.value);
    }
    return figures.map((figure) => values.get(figure) as Value);
  };
}

function clubIdsOf(figures: readonly Figure<unknown>[]): number[] {
  return [...new Set(figures.flatMap(({ clubIds }) => clubIds))];
}

async function loadStamps(db: Db, figures: readonly Figure<unknown>[]): Promise<(figure: Figure<unknown>) => string> {
  const ids = clubIdsOf(figures);
  const query = db
    .selectFrom('clubs')
    .select(['id', 'figureStamp'])
    .where(isAmong(db, 'id', ids));
  const stamps = new Map((ids.length > 0 ? await query.execute() : []).map(({ id, figureStamp }) => [id, figureStamp]));
  return ({ clubIds }) => clubIds.map((clubId) => stamps.get(clubId)).join();
}

async function compute<Value>(db: Db, season: Season, figures: readonly Figure<Value>[]): Promise<Value[]> {
  const values: Value[][] = [];
  const waiting = batches(figures, FIGURES_PER_READ).entries();
  async function takeBatches(): Promise<void> {
    for (const [index, batch] of waiting) {
      const dates = batch.flatMap((figure) => figure.dates);
      const books = await loadClubBooks(db, clubIdsOf(batch), season, dates);
      values[index] = batch.map((figure) => figure.from((clubId) => books.get(clubId) as ClubBook));
    }
  }
  // Two take turns, so that PostgreSQL reads one batch while the other is worked out.
  await Promise.all([takeBatches(), takeBatches()]);
  return values.flat();
}
