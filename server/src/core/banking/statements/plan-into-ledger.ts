import { markDuplicate, type Plan, type RemarkCode } from '#core/imports';
import type { Context, Team } from '#platform/calls';
import { openAccounts } from '../accounts/access';
import { only, type Place } from '../accounts/served';
import { changeState, isOpen, type StoredLine } from '../lines/lines';
import { remarkFor } from '../lines/reasons';
import { loadWorld } from '../routing/world';
import type { Source } from '../sources/source';
import { type Candidate, knownLine } from './candidate';
import { takeCandidates } from './candidates';
import { pairWithEarlierRows } from './compare-on-account';
import { judge } from './judge';
import { nameShares, suggestPeople, warnOfAlike } from './notices';
import { refused } from './refused';
import { storeLines } from './store-lines';

/** What cannot be a payment to one ledger, with the preview's word for it. Only an account keeps such lines. */
function passedOver({ nature, amount, row }: Candidate): RemarkCode | undefined {
  if (row.overrule === 'ignored') return 'leftOut';
  if (nature === 'unknownType') return 'notAPayment';
  if (nature === 'return' && amount < 0) return 'outgoing';
  return nature === 'outgoing' || nature === 'fee' || nature === 'payout' ? remarkFor(nature, { amount }) : undefined;
}

/** Plans a statement that a program sends straight to one ledger. Its lines go on the team's unnamed account. */
export async function planIntoLedger(ctx: Context, { id: teamId }: Team, source: Source, place: Place): Promise<Plan> {
  const [part, ...others] = source.parts();
  const fault = others.length > 0 ? ({ code: 'severalAccounts' } as const) : part?.fault;
  if (!part || fault) return refused(source, fault ?? { code: 'noData' });

  const world = await loadWorld(
    ctx,
    teamId,
    only(place),
    part.movements.map(({ facts }) => facts),
    null,
  );
  const candidates = takeCandidates(ctx, world, source, part).filter((candidate) => {
    const { row } = candidate;
    const code = passedOver(candidate);
    if (code) row.fingerprints = undefined;
    if (code && code !== 'leftOut') row.leaveUnbooked('ignored', code, { type: row.text('kind') });
    return !code;
  });
  if (source.lines.every(({ outcome, overrule }) => outcome === 'ignored' && !overrule))
    source.faults.push({ code: 'noIncoming' });

  const accounts = await openAccounts(ctx, teamId);
  const pairs = await pairWithEarlierRows(ctx, teamId, candidates, () => true);
  const known = new Map<Candidate, StoredLine>();
  for (const [candidate, line] of pairs) {
    const { row, isForced } = candidate;
    const isHidden = !isOpen(ctx, accounts, line);
    if (isForced && !isUndecided(line, place)) {
      row.namesErasedPerson = false;
      if (!isHidden) row.note('bookedAnyway');
      continue;
    }
    candidate.same = knownLine(line);
    known.set(candidate, line);
    if (line.state !== 'waiting' && !isUndecided(line, place))
      markDuplicate(row, { importId: line.importId, isErased: 0, isHidden });
    else if (row.namesErasedPerson || !isUndecided(line, place)) row.outcome = 'unmatched';
  }
  await judge(
    ctx,
    teamId,
    [{ world, fresh: candidates.filter(({ row }) => row.outcome === 'import') }],
    source.options,
  );
  for (const [{ row }, same] of known)
    if (same.state === 'waiting' && row.outcome === 'unmatched')
      row.note(isOpen(ctx, accounts, same) ? 'alreadyWaiting' : 'alreadyKnown');

  const claimed = new Set([...pairs.values()].map(({ id }) => id));
  return {
    async annotate(ctx) {
      await nameShares(ctx, teamId, source);
      await warnOfAlike(ctx, teamId, candidates, ({ bankLineId }) => !claimed.has(bankLineId ?? 0));
      suggestPeople(world, candidates);
    },
    async book(ctx, importId) {
      await source.remember(ctx.db, teamId);
      await storeLines(ctx, { teamId, accountId: null, ...place, kind: part.kind }, importId, candidates);
      for (const [{ verdict }, same] of known) {
        if (!verdict || (verdict.state !== 'booked' && same.state === 'waiting')) continue;
        await changeState(ctx.db, same, verdict);
        await ctx.db
          .updateTable('bankLines')
          .set({ ...place, hasWaited: verdict.state === 'waiting' ? 1 : 0 })
          .where('id', '=', same.id)
          .execute();
      }
    },
  };
}

/** Nobody has said yet whose the line is: it found no person, or it was dismissed as not another ledger's. */
function isUndecided({ accountId, state, reason, ledger, clubId }: StoredLine, place: Place): boolean {
  if (accountId !== null) return false;
  if (state === 'waiting') return reason !== 'entryChanged' && reason !== 'partlyBooked';
  return reason === 'dismissed' && (ledger !== place.ledger || clubId !== place.clubId);
}
