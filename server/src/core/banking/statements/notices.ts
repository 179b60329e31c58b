import type { LineReason } from '@ajour/shared-domain/banking';
import { type EarlierRow, type Remark, type RemarkCode, warnOfSimilar } from '#core/imports';
import type { Context } from '#platform/calls';
import { isAmong } from '#platform/database';
import { groupBy } from '#platform/lists';
import { type Account, openAccounts } from '../accounts/access';
import { shareNamer } from '../bookings/name-shares';
import type { Comparable } from '../lines/same-line';
import { balanceGaps, hasBrokenDay } from '../reconciliation/balances';
import type { Member } from '../routing/directory';
import { signsIn } from '../routing/signs';
import { propose, rankPeople } from '../routing/suggest';
import type { World } from '../routing/world';
import type { Source } from '../sources/source';
import type { Candidate } from './candidate';

/** The preview suggests people for this many waiting lines, and the queue for the rest. */
const LINES_WITH_SUGGESTIONS = 50;
const LINES_LISTED = 12;
/** A longer file is compared with the other accounts on this many of its days. */
const DAYS_COMPARED = 31;

/** The preview says whose each booked line is. */
export async function nameShares(ctx: Context, teamId: number, source: Source): Promise<void> {
  source.nameShare = await shareNamer(
    ctx,
    teamId,
    source.lines.flatMap(({ shares = [] }) => shares),
  );
}

/** `isRival` picks the earlier rows that a new line is warned of resembling. */
export async function warnOfAlike(
  ctx: Context,
  teamId: number,
  candidates: readonly Candidate[],
  isRival: (row: EarlierRow) => boolean,
): Promise<void> {
  const fresh = candidates.filter(
    ({ same, twin, orphan, verdict }) => !(same ?? twin ?? orphan) && verdict?.state !== 'setAside',
  );
  await warnOfSimilar(
    ctx,
    teamId,
    fresh.map(({ row }) => row),
    isRival,
  );
}

export function suggestPeople(world: World, candidates: readonly Candidate[]): void {
  for (const candidate of candidates
    .filter(({ row }) => row.outcome === 'unmatched')
    .slice(0, LINES_WITH_SUGGESTIONS)) {
    // A shared surname is too little to offer without its reason, which only the queue shows.
    const ranked = [...rankPeople(world, candidate, signsIn(candidate, world))].filter(
      ([, reason]) => reason !== 'partOfName',
    );
    const [likeliest] = propose(world, { ...candidate, reason: 'noMatch' }, candidate.amount);
    const isLikeliest = ([member]: [Member, unknown]): number => Number(member.id === likeliest?.shares[0]?.personId);
    candidate.row.suggestions = ranked
      .sort((one, other) => isLikeliest(other) - isLikeliest(one))
      .slice(0, 3)
      .map(([{ id: personId, displayName, externalId }, reason]) => ({ personId, displayName, externalId, reason }));
  }
}

/** What deserves a look before Complete, with the lines that it is about. */
export async function noticesOf(ctx: Context, account: Account, candidates: readonly Candidate[]): Promise<Remark[]> {
  const about = (code: RemarkCode, test: (candidate: Candidate) => boolean): Remark[] => {
    const numbers = candidates.filter(test).map(({ row }) => row.number);
    const more = numbers.length > LINES_LISTED ? ` (+${numbers.length - LINES_LISTED})` : '';
    return numbers.length > 0 ? [{ code, params: { lines: numbers.slice(0, LINES_LISTED).join(', ') + more } }] : [];
  };
  const waitsAs =
    (...reasons: LineReason[]) =>
    ({ verdict }: Candidate): boolean =>
      reasons.some((reason) => reason === verdict?.reason);
  const noted =
    (wanted: RemarkCode) =>
    ({ row }: Candidate): boolean =>
      row.notes.some(({ code }) => code === wanted);
  return [
    ...(await likeOtherAccount(ctx, account, candidates)),
    ...(account.kind === 'bank' && (hasBrokenDay(candidates) || balanceGaps(candidates).length > 0)
      ? [{ code: 'balancesBreak' } as const]
      : []),
    ...about('someMaybeDuplicates', waitsAs('maybeDuplicate')),
    ...about('someLocked', waitsAs('locked')),
    ...about('someDoubtful', waitsAs('unknownStatus', 'unknownType', 'comesBack', 'reversal')),
    ...about('someConfirm', noted('enteredByHand')),
    ...about('someOutsideSeasons', noted('outsideSeasons')),
    ...about('stillWaiting', ({ same }) => same?.state === 'waiting'),
  ];
}

/** Two accounts never share a line, so a file that is dropped on the wrong one would be booked again. */
async function likeOtherAccount(ctx: Context, account: Account, candidates: readonly Candidate[]): Promise<Remark[]> {
  const days = [
    ...groupBy(
      candidates.filter(({ same }) => !same),
      ({ date }) => date,
    ).values(),
  ];
  const fresh = days.filter((_, at) => at % Math.ceil(days.length / DAYS_COMPARED) === 0).flat();
  const amounts = new Set(fresh.map(({ amount }) => amount));
  const keyOf = ({
    date,
    amount,
    payerHash,
    textHash,
  }: Pick<Comparable, 'date' | 'amount' | 'payerHash' | 'textHash'>): string =>
    `${date} ${amount} ${payerHash} ${textHash}`;
  for (const other of fresh.length > 1 ? await openAccounts(ctx, account.teamId) : []) {
    if (other.id === account.id) continue;
    const lines = await ctx.db
      .selectFrom('bankLines')
      .select(['date', 'amount', 'payerHash', 'textHash'])
      .where('accountId', '=', other.id)
      .where(isAmong(ctx.db, 'date', new Set(fresh.map(({ date }) => date))))
      .where(isAmong(ctx.db, 'amount', amounts))
      .execute();
    if (lines.length === 0) continue;
    const theirs = new Set(lines.map(keyOf));
    if (fresh.filter((candidate) => theirs.has(keyOf(candidate))).length > fresh.length / 2)
      return [{ code: 'likeOtherAccount', params: { name: other.name } }];
  }
  return [];
}
