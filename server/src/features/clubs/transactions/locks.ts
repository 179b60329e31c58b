import { availableForTransfer, type ClubInSeason } from '@ajour/shared-domain/clubs';
import type { IsoDate } from '@ajour/shared-domain/dates';
import { type Money, money, toAmount } from '@ajour/shared-domain/money';
import type { EntryChange, EntryLock, EntryRules } from '#core/ledger';
import type { Context } from '#platform/calls';
import type { Db } from '#platform/database';
import { conflict } from '#platform/refusals';
import { findClosing } from '../seasons/closed-seasons';
import { allSeasons, seasonOn } from '../seasons/seasons';
import { type Household, loadHouseholds } from '../transition/households';

/** The locks on a club's entries: in every season, or only in those of the given dates. */
export async function loadEntryLocks(db: Db, clubId: number, dates?: readonly IsoDate[]): Promise<EntryRules['admit']> {
  const all = await allSeasons(db);
  const seasons = dates ? all.filter((season) => dates.some((date) => seasonOn(date, [season]))) : all;
  const seasonsIn = async (table: 'clubClosings' | 'clubTransfers'): Promise<Set<number>> => {
    const rows = await db.selectFrom(table).select('clubSeasonId').distinct().where('clubId', '=', clubId).execute();
    return new Set(rows.map(({ clubSeasonId }) => clubSeasonId));
  };
  const [closed, withTransfers] = [await seasonsIn('clubClosings'), await seasonsIn('clubTransfers')];

  const settled = new Map<string, Household>();
  for (const season of seasons.filter(({ id }) => withTransfers.has(id) && !closed.has(id))) {
    for (const household of await loadHouseholds(db, clubId, season))
      for (const { personId } of household.transfers) settled.set(`${season.id} ${personId}`, household);
  }

  return ({ before, after }): EntryLock | undefined => {
    const paidAfter = new Map<Household, Money>();
    for (const [entry, sign] of [[before, -1] as const, [after, 1] as const]) {
      const season = entry?.clubId === clubId && seasonOn(entry.date, seasons);
      if (!entry || !season) continue;
      if (closed.has(season.id)) return { code: 'seasonClosed', params: { season: season.name } };
      const household = settled.get(`${season.id} ${entry.personId}`);
      if (!household) continue;
      if (sign < 0 && household.transfers.some(({ lastEntryId }) => before && before.id <= lastEntryId))
        return { code: 'lockedByTransfer', params: { name: household.members[0].person.displayName } };
      paidAfter.set(household, money((paidAfter.get(household) ?? household.paid) + sign * entry.amount));
    }
    for (const [{ target, rule, transferred }, paid] of paidAfter) {
      if (availableForTransfer({ target, paid }, rule) < transferred)
        return { code: 'transferUncovered', params: { amount: toAmount(transferred) } };
    }
    for (const [household, paid] of paidAfter) household.paid = paid;
    return undefined;
  };
}

/** Refuses a change to a club entry that a closed season or a transfer forbids. Call it under the team's lock, before writing. */
export async function assertEntryChangeAllowed(ctx: Context, change: EntryChange): Promise<void> {
  const entries = [change.before, change.after].filter((entry) => entry !== undefined);
  const dates = entries.map(({ date }) => date);
  for (const clubId of new Set(entries.flatMap((entry) => entry.clubId ?? []))) {
    const lock = (await loadEntryLocks(ctx.db, clubId, dates))(change);
    if (lock) throw conflict(lock);
  }
}

type TargetPlace = ClubInSeason & { personId?: number };

/** What stops a change to a person's targets, or with no person, any change in the season. */
export async function loadTargetLocks(
  db: Db,
  { clubId, clubSeasonId }: ClubInSeason,
): Promise<(personId?: number) => EntryLock | undefined> {
  if (await findClosing(db, clubId, clubSeasonId)) {
    const season = (await allSeasons(db)).find(({ id }) => id === clubSeasonId)?.name ?? '';
    return () => ({ code: 'seasonClosed', params: { season } });
  }
  const settled = await db
    .selectFrom('clubTransfers')
    .innerJoin('people', 'people.id', 'personId')
    .select(['personId', 'displayName'])
    .where('clubTransfers.clubId', '=', clubId)
    .where('clubSeasonId', '=', clubSeasonId)
    .execute();
  const names = new Map<number | undefined, string>(
    settled.map(({ personId, displayName }) => [personId, displayName]),
  );
  return (personId) => {
    const name = names.get(personId);
    return name === undefined ? undefined : { code: 'lockedByTransfer', params: { name } };
  };
}

/** As `loadTargetLocks`, for any club and season. It reads each once. */
export function targetLockReader(db: Db): (place: TargetPlace) => Promise<EntryLock | undefined> {
  const loaded = new Map<string, Awaited<ReturnType<typeof loadTargetLocks>>>();
  return async (place) => {
    const key = `${place.clubId} ${place.clubSeasonId}`;
    const lockOf = loaded.get(key) ?? (await loadTargetLocks(db, place));
    loaded.set(key, lockOf);
    return lockOf(place.personId);
  };
}

/** Refuses unless each club's season is open, and each named person is still pending in it. */
export async function assertUnsettled(ctx: Context, places: readonly TargetPlace[]): Promise<void> {
  const lockOf = targetLockReader(ctx.db);
  for (const place of places) {
    const lock = await lockOf(place);
    if (lock) throw conflict(lock);
  }
}
