import type { IsoDate } from '@ajour/shared-domain/dates';
import type { ImportOptions } from '@ajour/shared-domain/imports';
import { findHandEntered } from '#core/ledger';
import type { Context } from '#platform/calls';
import { placesOf } from '../accounts/served';
import { openGate } from '../bookings/gate';
import { shareNamer } from '../bookings/name-shares';
import { remarkFor } from '../lines/reasons';
import { shareFor } from '../routing/destination';
import type { Member } from '../routing/directory';
import { routeLine } from '../routing/route-line';
import { signsIn } from '../routing/signs';
import { type Verdict, verdictOn, waits } from '../routing/verdict';
import type { World } from '../routing/world';
import type { Share } from '../tables';
import type { Candidate } from './candidates';

function verdictFor(world: World, candidate: Candidate, chosen: Member | undefined): Verdict {
  const { row, twin, orphan } = candidate;
  const isLate = world.isClosedOn(candidate.date);
  if (row.overrule === 'ignored' && !isLate) return { state: 'setAside', reason: 'leftOut' };
  if (candidate.replacedBy) return { state: 'setAside', reason: 'lumpSum' };
  if (twin) return waits('maybeDuplicate');
  if (orphan) return waits('entryChanged');
  if (isLate) return waits('monthClosed');
  if (!chosen) return routeLine(world, candidate);
  const signs = { ...signsIn(candidate, world), clubIds: [] };
  // The user has said whose it is, and with one ledger there is nothing more to ask.
  return verdictOn(
    shareFor(
      world,
      chosen,
      candidate,
      placesOf(world.served).length === 1
        ? { ...signs, isTithe: false, funds: world.served.servesChurch ? signs.funds : [] }
        : signs,
    ),
    'byUser',
  );
}

/** The new movements of one account, with what routing knows there. */
export interface Routable {
  world: World;
  fresh: readonly Candidate[];
}

type DatedShare = Share & { date: IsoDate };

/** Gives each movement its verdict, and returns the shares of those that can be booked. */
function routeAll({ world, fresh }: Routable, { matches = [] }: ImportOptions): Map<Candidate, DatedShare[]> {
  const chosen = new Map(matches.map(({ line, personId }) => [line, world.directory.byId.get(personId)]));
  const givesBack = fresh.some(({ amount, nature }) => amount < 0 && (nature === 'refund' || nature === 'return'));
  // Money in goes first, so that a refund finds its payment in the same file.
  const inOrder = [...fresh.filter(({ amount }) => amount > 0), ...fresh.filter(({ amount }) => amount < 0)];
  const sharesOf = new Map<Candidate, DatedShare[]>();
  for (const candidate of inOrder) {
    const verdict = verdictFor(world, candidate, chosen.get(candidate.row.number));
    candidate.verdict = verdict;
    if (verdict.state !== 'booked') continue;
    sharesOf.set(
      candidate,
      verdict.shares.map((share) => ({ ...share, date: candidate.date })),
    );
    if (givesBack && candidate.amount > 0) world.booked.push({ facts: candidate, shares: verdict.shares });
  }

  return sharesOf;
}

/** Gives each movement its verdict, and its row the outcome that the preview shows. A file's accounts share the locks and the hand entries. */
export async function judge(
  ctx: Context,
  teamId: number,
  accounts: readonly Routable[],
  options: ImportOptions,
): Promise<void> {
  const sharesOf = new Map(accounts.flatMap((account) => [...routeAll(account, options)]));
  const all = [...sharesOf.values()].flat();
  const byHand = await findHandEntered(
    ctx,
    teamId,
    [...sharesOf].flatMap(([{ isForced }, shares]) => (isForced ? [] : shares)),
  );
  const gate = await openGate(
    ctx,
    teamId,
    accounts.flatMap(({ world }) => placesOf(world.served)),
  );
  const named = await shareNamer(ctx, teamId, all);
  for (const candidate of accounts
    .flatMap(({ fresh }) => fresh)
    .sort((one, other) => Math.sign(other.amount) - Math.sign(one.amount))) {
    const { row, date } = candidate;
    const { state, reason } = candidate.verdict as Verdict;
    const shares = sharesOf.get(candidate) ?? [];
    const code = remarkFor(reason, candidate);
    if (reason === 'leftOut') continue;
    if (state !== 'booked') {
      row.leaveUnbooked(state === 'waiting' ? 'unmatched' : reason === 'lumpSum' ? 'duplicate' : 'ignored', code);
      continue;
    }
    row.note(code);
    const booked = shares.filter((share) => !byHand.has(share));
    const lock = gate.admit(booked);
    if (lock) {
      candidate.verdict = waits('locked');
      row.leaveUnbooked('unmatched', lock.code === 'seasonClosed' ? 'waitsForSeason' : 'waitsForTransfer', lock.params);
      continue;
    }
    candidate.confirms = shares.map((share) => byHand.get(share));
    row.shares = shares.map(named);
    row.personId = shares.length === 1 ? (shares[0]?.personId ?? null) : null;
    row.name = row.shares.flatMap(({ displayName }) => displayName ?? []).join(', ') || null;
    if (booked.length === 0)
      row.leaveUnbooked('duplicate', 'enteredByHand', { date: candidate.confirms[0]?.date ?? date });
    else if (booked.some((share) => gate.rulesOf(share).isOutsideSeasons(date))) row.note('outsideSeasons', 'date');
  }
}
