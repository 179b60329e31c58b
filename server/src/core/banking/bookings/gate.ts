import type { IsoDate } from '@ajour/shared-domain/dates';
import { money } from '@ajour/shared-domain/money';
import { type EntryChange, type EntryLock, type EntryRules, ledgerNamed } from '#core/ledger';
import type { Context } from '#platform/calls';
import type { Place } from '../accounts/served';
import type { Share } from '../tables';

/** A booking that is added, or with an `id`, one that is removed. */
type Change = Share & { date: IsoDate; id?: number; activityId?: number | null };

/** The rules and locks of some ledgers, which judge many bookings together. */
export interface Gate {
  rulesOf(place: Place): EntryRules;
  /** Says what stops the changes, or counts them all in. */
  admit(changes: readonly Change[]): EntryLock | { code: 'incomeShared'; params?: never } | undefined;
}

const effectOf = ({ id, amount }: Change): number => (id === undefined ? amount : -amount);

export async function openGate(ctx: Context, teamId: number, places: readonly Place[]): Promise<Gate> {
  const loaded = new Map<number | null, EntryRules>();
  for (const { ledger, clubId } of places)
    if (!loaded.has(clubId)) loaded.set(clubId, await ledgerNamed(ctx, ledger).loadRules(ctx.db, teamId, clubId));
  const rulesOf = ({ clubId }: Place): EntryRules => loaded.get(clubId) as EntryRules;
  // Other income is in nobody's household, so only a closed season stops it.
  const entryOf = (change: Change): NonNullable<EntryChange['before']> => ({
    ...change,
    id: change.id ?? 0,
    personId: change.personId ?? 0,
  });
  return {
    rulesOf,
    admit(changes) {
      if (changes.some(({ id, activityId }) => id !== undefined && activityId)) return { code: 'incomeShared' };
      const counted: Change[] = [];
      // What raises a balance goes first, since that makes room for what lowers it.
      for (const change of changes.toSorted((one, other) => effectOf(other) - effectOf(one))) {
        const entry = entryOf(change);
        const lock = rulesOf(change).admit(change.id === undefined ? { after: entry } : { before: entry });
        if (lock) {
          for (const done of counted.toReversed())
            rulesOf(done).admit({ after: { ...entryOf(done), amount: money(-effectOf(done)) } });
          return lock;
        }
        counted.push(change);
      }
      return undefined;
    },
  };
}
