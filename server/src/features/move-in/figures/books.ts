import type { Money } from '@ajour/shared-domain/money';
import type { Entry, EntryLock, EntryRules, Ledger, SeasonTarget, TeamSeason } from '#core/ledger';
import { type Db, sumOf } from '#platform/database';
import { byPerson, groupBy } from '#platform/lists';

export type Opening = Pick<Entry, 'id' | 'version' | 'personId' | 'clubId' | 'date' | 'amount' | 'importId'>;

export interface Locks {
  ofTarget(personId: number): EntryLock | undefined;
  admit: EntryRules['admit'];
}

/** What one ledger holds in the season, as a move-in needs to know it. */
export interface Book {
  ledger: Ledger;
  targetsOf(personId: number): SeasonTarget[];
  /** The opening balances that earlier move-ins brought. */
  openingsOf(personId: number): Opening[];
  /** All else that the person has paid in the season, to that club or to the church. */
  paidBesides(personId: number, clubId: number | null): Money | undefined;
  isMovedIn(record: { importId: number | null }): boolean;
  /** Whether only move-ins have changed the record. */
  isUnedited(kind: 'target' | 'entry', record: { id: number; version: number }): boolean;
}

export async function loadBook(db: Db, ledger: Ledger, season: TeamSeason): Promise<Book> {
  const { teamId, from, to } = season;
  const moves = db
    .selectFrom('imports')
    .select('id')
    .where((where) => where.and({ teamId, type: 'MoveIn' }))
    .where('completedAt', 'is not', null);
  const moveIds = new Set<number | null>((await moves.execute()).map(({ id }) => id));
  const entries = ledger.entriesOf(db, teamId).where('date', '>=', from).where('date', '<=', to);
  const openings = await entries
    .select(['id', 'version', 'personId', 'clubId', 'date', 'amount', 'importId'])
    .where('importId', 'in', moves)
    .orderBy('id')
    .execute();
  const others = await entries
    .select(['personId', 'clubId', sumOf('amount').as('paid')])
    .where((where) => where('importId', 'is', null).or('importId', 'not in', moves))
    .groupBy(['personId', 'clubId'])
    .execute();
  const restated = await db
    .selectFrom('movedInRecords')
    .select(['kind', 'recordId'])
    .where('importId', 'in', moves)
    .where('ledger', '=', ledger.name)
    .execute();

  const targets = byPerson(await ledger.targets.list(db, season));
  const [openingsByPerson, othersByPerson] = [byPerson(openings), byPerson(others)];
  const restatements = groupBy(restated, ({ kind, recordId }) => `${kind} ${recordId}`);
  return {
    ledger,
    targetsOf: (personId) => targets.get(personId) ?? [],
    openingsOf: (personId) => openingsByPerson.get(personId) ?? [],
    paidBesides: (personId, clubId) => othersByPerson.get(personId)?.find((sum) => sum.clubId === clubId)?.paid,
    isMovedIn: ({ importId }) => moveIds.has(importId),
    isUnedited: (kind, { id, version }) => version === 1 + (restatements.get(`${kind} ${id}`)?.length ?? 0),
  };
}

/** Reads each club's locks once. A club that is yet to be created has a negative id, and no locks. */
export function lockReader(db: Db, ledger: Ledger, season: TeamSeason): (clubId: number | null) => Promise<Locks> {
  const loaded = new Map<number | null, Locks>();
  return async (clubId) => {
    const locks = loaded.get(clubId) ?? {
      ofTarget: await ledger.targets.loadLocks(db, season, clubId),
      admit: (await ledger.loadRules(db, season.teamId, clubId)).admit,
    };
    loaded.set(clubId, locks);
    return locks;
  };
}
