import { TREASURY, TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { LEDGER_NAMES } from '@ajour/shared-domain/ledger';
import { ADMINISTRATION, entryQuery, personPath } from '@ajour/shared-domain/search';
import { inReach } from '#core/directory';
import { ledgersOf } from '#core/ledger';
import { bestPayments, type Finder, type Hit, hasSoughtAmount, type Sought } from '#core/search';
import type { Context } from '#platform/calls';
import { isAmong, withoutIndex } from '#platform/database';
import { openAccounts } from '../accounts/access';
import { type LineQuery, linesOpenTo } from '../lines/lines';

async function findLines(ctx: Context, sought: Sought): Promise<Hit[]> {
  // Whoever sees every ledger of a team may open all its lines, so one query serves all such teams.
  const whole = sought.teamIds.filter((teamId) => ledgersOf(ctx, teamId).length === LEDGER_NAMES.length);
  const queries: LineQuery[] = [ctx.db.selectFrom('bankLines').where(isAmong(ctx.db, 'bankLines.teamId', whole))];
  for (const teamId of sought.teamIds.filter((id) => !whole.includes(id)))
    queries.push(linesOpenTo(ctx, teamId, await openAccounts(ctx, teamId)));

  const hits: Hit[] = [];
  for (const open of queries) {
    const lines = await bestPayments(open, 'bankLines', sought)
      .select(['id', 'teamId', 'date', 'amount', 'payer', 'text', 'state'])
      .where('reason', '<>', 'lumpSum')
      .execute();
    for (const { payer, text, state, ...line } of lines)
      hits.push({
        ...line,
        kind: 'payment',
        title: payer ?? text ?? '',
        details: [text],
        mark: state === 'booked' ? 'bankLine' : state,
        path: TREASURY_PATHS.line(line.id),
        isExact: hasSoughtAmount(sought, line),
      });
  }
  return hits;
}

async function findOtherIncome(ctx: Context, sought: Sought): Promise<Hit[]> {
  const { db } = ctx;
  const teamsWith = (ledger: string): number[] =>
    sought.teamIds.filter((teamId) => ledgersOf(ctx, teamId).some((name) => name === ledger));
  const rows = await bestPayments(db.selectFrom('otherIncome'), 'otherIncome', sought)
    .select(['id', 'teamId', 'date', 'amount', 'giver', 'description', 'bankLineId'])
    .where((where) =>
      where.or(LEDGER_NAMES.map((name) => where('ledger', '=', name).and(isAmong(db, 'teamId', teamsWith(name))))),
    )
    .execute();
  return rows.map(({ giver, description, bankLineId, ...income }) => ({
    ...income,
    kind: 'payment',
    title: giver ?? description ?? '',
    details: [description],
    mark: 'otherIncome',
    path: TREASURY_PATHS.otherIncome + entryQuery(income),
    isExact: hasSoughtAmount(sought, income),
    covers: bankLineId ? TREASURY_PATHS.line(bankLineId) : undefined,
  }));
}

/** Whose payment reference it is, for those who keep the ledger that it books into. */
async function findHolder(ctx: Context, { text, teamIds }: Sought): Promise<Hit[]> {
  const digits = /^(?:RF\d\d)?(\d{9})$/i.exec(text.replace(/\s/g, ''))?.[1];
  if (!digits) return [];
  const holders = await ctx.db
    .selectFrom('people')
    .innerJoin('paymentReferences as issued', 'issued.personId', 'people.id')
    .select(['people.id', 'issued.teamId', 'displayName as title', 'externalId', 'ledger'])
    .where('reference', '=', digits)
    .whereRef('issued.teamId', '=', 'people.teamId')
    .where((where) =>
      withoutIndex(where('people.id', 'in', ctx.db.selectFrom('people').select('id').where(inReach(ctx, teamIds)))),
    )
    .execute();
  return holders
    .filter(({ teamId, ledger }) => ledgersOf(ctx, teamId).includes(ledger))
    .map((holder) => ({
      ...holder,
      kind: 'person',
      details: [holder.externalId],
      path: personPath(holder.id),
      isExact: true,
    }));
}

export const bankingFinders: Finder[] = [
  { permission: 'payments.read', remote: TREASURY, find: findLines },
  { permission: 'payments.read', remote: TREASURY, find: findOtherIncome },
  { permission: 'payments.match', remote: ADMINISTRATION, find: findHolder },
];
