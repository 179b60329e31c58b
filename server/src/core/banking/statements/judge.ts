import type { ImportOptions } from '@ajour/shared-domain/imports';
import { findHandEntered } from '#core/ledger';
import type { Context } from '#platform/calls';
import { placesOf } from '../accounts/served';
import { openGate } from '../bookings/gate';

import { remarkFor } from '../lines/reasons';
import { shareFor } from '../routing/destination';
import type { Member } from '../routing/directory';
import { routeLine } from '../routing/route-line';
import { signsIn } from '../routing/signs';
import { type Verdict, verdictOn, waits } from '../routing/verdict';
import type { World } from '../routing/world';

import { type Candidate, sharesOf } from './candidate';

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

const moneyInFirst = (candidates: readonly Candidate[]): Candidate[] =>
  candidates.toSorted((one, other) => Math.sign(other.amount) - Math.sign(one.amount));

/** Gives each movement its verdict. The shares carry the line's date, which the locks and the hand entries go by. */
function routeAll({ world, fresh }: Routable, { matches = [] }: ImportOptions): void {
  const chosen = new Map(matches.map(({ line, personId }) => [line, world.directory.byId.get(personId)]));
  const givesBack = fresh.some(({ amount, nature }) => amount < 0 && (nature === 'refund' || nature === 'return'));
  // Money in goes first, so that a refund finds its payment in the same file.
  for (const candidate of moneyInFirst(fresh)) {
    const verdict = verdictFor(world, candidate, chosen.get(candidate.row.number));
    const { date, amount } = candidate;
    candidate.verdict =
      verdict.state === 'booked'
        ? { ...verdict, shares: verdict.shares.map((share) => ({ ...share, date })) }
        : verdict;
    if (verdict.state === 'booked' && givesBack && amount > 0)
      world.booked.push({ facts: candidate, shares: verdict.shares });
  }
}

/** Gives each movement its verdict, and its row the outcome that the preview shows. A file's accounts share the locks and the hand entries. */
export async function judge(
  ctx: Context,
  teamId: number,
  accounts: readonly Routable[],
  options: ImportOptions,
): Promise<void> {
  for (const account of accounts) routeAll(account, options);
  const fresh = accounts.flatMap((account) => account.fresh);
  const byHand = await findHandEntered(ctx, teamId, fresh.filter(({ isForced }) => !isForced).flatMap(sharesOf));
  const gate = await openGate(
    ctx,
    teamId,
    accounts.flatMap(({ world }) => placesOf(world.served)),
  );
  for (const candidate of moneyInFirst(fresh)) {
    const { row, date } = candidate;
    const { state, reason } = candidate.verdict as Verdict;
    const shares = sharesOf(candidate);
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
    if (booked.length < shares.length) candidate.confirms = shares.map((share) => byHand.get(share));
    row.shares = shares;
    row.personId = shares.length === 1 ? (shares[0]?.personId ?? null) : null;

    if (booked.length === 0)
      row.leaveUnbooked('duplicate', 'enteredByHand', { date: candidate.confirms?.[0]?.date ?? date });
    else if (booked.some((share) => gate.rulesOf(share).isOutsideSeasons(date))) row.note('outsideSeasons', 'date');
  }
}
