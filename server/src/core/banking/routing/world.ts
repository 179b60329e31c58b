import { addDays, type IsoDate } from '@ajour/shared-domain/dates';
import { ZERO } from '@ajour/shared-domain/money';
import { allLedgers, type Fund, type Pledge } from '#core/ledger';
import type { Context } from '#platform/calls';
import { type Db, isAmong, type Row } from '#platform/database';
import { byPerson, groupBy } from '#platform/lists';
import { fundsOf } from '../accounts/access';
import { type Place, placesOf, type Served, serves } from '../accounts/served';
import { bookingsByLine } from '../bookings/bookings';
import { openGate } from '../bookings/gate';
import { closedMonthFinder } from '../months/closed-months';
import { possibleReferences } from '../references/digits';
import { loadRules } from '../rules/rules';
import { type LineFacts, periodOf } from '../sources/source';
import { type Feed, feedsOf } from '../statements/feeds';
import type { Share } from '../tables';
import { wordsOf } from '../words/words';
import { type Directory, loadDirectory, type Member } from './directory';
import { PayerReader } from './payer';

/** How long after a payment its return, refund or reversal is still looked for. */
export const DAYS_REMEMBERED = 120;

export interface Rule extends Pick<Row<'paymentRules'>, 'id' | 'payerKey' | 'message' | 'amount'> {
  shares: Share[];
}

/** A line that another may give back, with its bookings. */
export interface Earlier {
  facts: LineFacts;
  shares: readonly Share[];
}

/** All that routing knows, loaded once for many lines, so that the routing itself reads no database. */
export interface World {
  teamId: number;
  served: Served;
  directory: Directory;
  payers: PayerReader;
  clubs: { id: number; name: string; phrase: string[] }[];
  funds: (Fund & { phrases: string[][] })[];
  /** By person id, in the served ledgers. */
  pledges: Map<number, (Pledge & Place)[]>;
  /** Whether a served ledger takes the person's money on that day. */
  takes(place: Place, person: Member, date: IsoDate): boolean;
  /** Whether the account's month is closed on that day. */
  isClosedOn(date: IsoDate): boolean;
  /** The team's accounts that a provider feeds. */
  feeds: Feed[];
  /** By payer key: the team's rules whose shares the account serves. */
  rules: Map<string, Rule[]>;
  references: Map<string, Row<'paymentReferences'>>;
  /** The names that each payer's account or phone has come with. */
  namesByAccount: Map<string, Set<string>>;
  /** The account's recent outgoing lines, by amount. */
  outgoing: Map<number, LineFacts[]>;
  /** Its recent booked lines. They are loaded only where some money goes back. */
  booked: Earlier[];
}

export async function loadWorld(
  ctx: Context,
  teamId: number,
  served: Served,
  lines: readonly LineFacts[],
  accountId: number | null,
): Promise<World> {
  const { db } = ctx;
  const period = periodOf(lines);
  const directory = await loadDirectory(ctx, teamId);
  const clubs = (
    await db
      .selectFrom('clubs')
      .select(['id', 'name'])
      .where('teamId', '=', teamId)
      .where('isArchived', '=', 0)
      .execute()
  ).map((club) => ({ ...club, phrase: wordsOf(club.name) }));
  const funds = (await fundsOf(ctx, teamId))
    .filter(({ isArchived }) => !isArchived)
    .map((fund) => ({ ...fund, phrases: fund.keywords.map(wordsOf) }));
  const pledges: (Pledge & Place)[] = [];
  for (const ledger of allLedgers(ctx))
    for (const pledge of await ledger.pledges(db, teamId, period)) pledges.push({ ...pledge, ledger: ledger.name });
  const gate = await openGate(ctx, teamId, placesOf(served));
  const closingOf = await closedMonthFinder(db, [accountId]);
  const references = await db
    .selectFrom('paymentReferences')
    .selectAll()
    .where(isAmong(db, 'reference', new Set(lines.flatMap(possibleReferences))))
    .execute();
  const rules = (await loadRules(db, teamId)).filter(({ shares }) =>
    shares.every((share) => serves(served, share) || (share.ledger === 'club' && share.clubId === null)),
  );
  return {
    teamId,
    served,
    directory,
    payers: new PayerReader(
      directory,
      new Set([...clubs.flatMap(({ phrase }) => phrase), ...funds.flatMap(({ phrases }) => phrases.flat())]),
    ),
    clubs,
    funds,
    pledges: byPerson(pledges.filter((pledge) => serves(served, pledge))),
    takes: (place, person, date) => serves(served, place) && gate.rulesOf(place).takes(person, date),
    isClosedOn: (date) => closingOf({ accountId, date }) !== undefined,
    feeds: await feedsOf(db, teamId),
    rules: groupBy(rules, ({ payerKey }) => payerKey),
    references: new Map(references.map((row) => [row.reference, row])),
    namesByAccount: await loadNamesByAccount(db, teamId, lines),
    ...(await loadEarlier(ctx, teamId, accountId, lines)),
  };
}

async function loadNamesByAccount(
  db: Db,
  teamId: number,
  lines: readonly LineFacts[],
): Promise<World['namesByAccount']> {
  const accounts = new Set(lines.flatMap(({ payerAccount }) => payerAccount ?? []));
  if (accounts.size === 0) return new Map();
  const stored = await db
    .selectFrom('bankLines')
    .select(['payerAccount', 'payer', 'isPayerStated'])
    .distinct()
    .where('teamId', '=', teamId)
    .where(isAmong(db, 'payerAccount', accounts))
    .execute();
  const names: World['namesByAccount'] = new Map();
  for (const { payerAccount, payer, isPayerStated } of [...stored, ...lines])
    if (payerAccount && payer && isPayerStated)
      names.set(payerAccount, (names.get(payerAccount) ?? new Set<string>()).add(payer));
  return names;
}

async function loadEarlier(
  ctx: Context,
  teamId: number,
  accountId: number | null,
  lines: readonly LineFacts[],
): Promise<Pick<World, 'outgoing' | 'booked'>> {
  const { from, to } = periodOf(lines);
  const givesBack = lines.some(({ amount, nature }) => amount < 0 && (nature === 'refund' || nature === 'return'));
  const stored = await ctx.db
    .selectFrom('bankLines')
    .selectAll()
    .where('teamId', '=', teamId)
    .where('accountId', accountId === null ? 'is' : '=', accountId)
    .where((where) => where.between('date', addDays(from, -DAYS_REMEMBERED), to))
    .$if(!givesBack, (query) => query.where('amount', '<', ZERO))
    .execute();
  const bookings = await bookingsByLine(
    ctx,
    stored.filter(({ amount }) => amount > 0).map(({ id }) => id),
  );
  return {
    outgoing: groupBy(
      [...stored, ...lines].filter(({ amount, nature }) => amount < 0 && nature === 'outgoing'),
      ({ amount }) => amount,
    ),
    booked: stored.flatMap((facts) => (bookings.has(facts.id) ? { facts, shares: bookings.get(facts.id) ?? [] } : [])),
  };
}
