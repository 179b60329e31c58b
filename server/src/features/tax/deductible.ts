import type { Checked } from '@ajour/shared-domain/api';
import { calendarYear } from '@ajour/shared-domain/dates';
import type { LedgerName } from '@ajour/shared-domain/ledger';
import { type Money, sum } from '@ajour/shared-domain/money';
import type { listTaxPurposes, markTaxPurpose } from '@ajour/shared-domain/tax';
import type * as z from 'zod';
import { clubs } from '#core/directory';
import { type Entry, ledgerNamed } from '#core/ledger';
import { type Context, records } from '#platform/calls';
import type { Db, Flag } from '#platform/database';
import { byPerson } from '#platform/lists';
import { forbidden, notFound } from '#platform/refusals';
import { settingsOf } from './settings';

type Purposes = z.output<typeof listTaxPurposes.output>;
type Purpose = Pick<Entry, 'fundId' | 'clubId'>;
export type Gift = Pick<Entry, 'id' | 'personId' | 'date' | 'amount' | 'method'>;

const marks = records('deductibleMarks', { visibleTo: 'church.manage', audited: ['fundId', 'clubId', 'isDeductible'] });

const keyOf = ({ fundId, clubId }: Purpose): string => `${fundId} ${clubId}`;

/** Until it is marked, the church counts and a club does not, since what members pay a club is often a fee. */
async function loadMarks(db: Db, teamId: number): Promise<(purpose: Purpose) => Flag> {
  const rows = await db.selectFrom('deductibleMarks').selectAll().where('teamId', '=', teamId).execute();
  const marked = new Map(rows.map((row) => [keyOf(row), row.isDeductible]));
  return (purpose) => marked.get(keyOf(purpose)) ?? (purpose.clubId === null ? 1 : 0);
}

export async function listPurposes(ctx: Context): Promise<Purposes> {
  const team = await ctx.currentTeam();
  const isDeductible = await loadMarks(ctx.db, team.id);
  const funds = await ledgerNamed(ctx, 'church').funds(ctx.db, team.id);
  const own = ctx.db.selectFrom('clubs').select(['id', 'name']).where('teamId', '=', team.id).orderBy('nameKey');
  const hasClubs = (await settingsOf(ctx.db, team)).country === 'NO';
  return [
    { fundId: null, clubId: null, name: null },
    ...funds.map(({ id, name }) => ({ fundId: id, clubId: null, name })),
    ...(hasClubs ? await own.execute() : []).map(({ id, name }) => ({ fundId: null, clubId: id, name })),
  ].map((purpose) => ({ ...purpose, isDeductible: isDeductible(purpose) }));
}

export async function markPurpose(ctx: Context, input: Checked<typeof markTaxPurpose>): Promise<Purposes> {
  const { id: teamId } = await ctx.currentTeam();
  const purpose = { clubId: input.clubId ?? null, fundId: input.clubId ? null : (input.fundId ?? null) };
  if (purpose.clubId) {
    await clubs.getIn(ctx, teamId, purpose.clubId, 'clubId');
    if (!ctx.can('clubs.manage', teamId)) throw forbidden({ code: 'bothLedgersNeeded', field: 'clubId' });
  }
  const funds = await ledgerNamed(ctx, 'church').funds(ctx.db, teamId);
  if (purpose.fundId && !funds.some(({ id }) => id === purpose.fundId)) throw notFound('fundId');

  const all = await ctx.db.selectFrom('deductibleMarks').selectAll().where('teamId', '=', teamId).execute();
  const before = all.find((row) => keyOf(row) === keyOf(purpose));
  const { isDeductible } = input;
  await (before
    ? marks.update(ctx, before, { isDeductible })
    : marks.insert(ctx, { ...purpose, teamId, isDeductible }));
  return listPurposes(ctx);
}

/** A self-reported gift is left out until an import has shown that the money came. */
async function deductibleEntries(
  ctx: Context,
  { teamId, year, ledgers }: { teamId: number; year: number; ledgers: readonly LedgerName[] },
  kinds: readonly Entry['kind'][],
): Promise<Gift[]> {
  const { from, to } = calendarYear(year);
  const isDeductible = await loadMarks(ctx.db, teamId);
  const found: Gift[][] = [];
  for (const name of ledgers) {
    const entries = await ledgerNamed(ctx, name)
      .entriesOf(ctx.db, teamId)
      .select(['id', 'personId', 'date', 'amount', 'method', 'fundId', 'clubId'])
      .where((where) => where.between('date', from, to))
      .where('kind', 'in', kinds)
      .where((where) => where('isSelfReported', '=', 0).or('confirmedByImportId', 'is not', null))
      .orderBy('date')
      .orderBy('id')
      .execute();
    found.push(entries.filter(isDeductible));
  }
  return found.flat();
}

/** A year's deductible payments and refunds, by giver. Work and opening balances are no gifts of money. */
export async function deductibleGifts(
  ctx: Context,
  teamId: number,
  year: number,
  ledgers: readonly LedgerName[],
): Promise<Map<number, Gift[]>> {
  return byPerson(await deductibleEntries(ctx, { teamId, year, ledgers }, ['payment', 'refund']));
}

/** In the year of a move-in, opening balances may stand for gifts, so the treasurer is told how much is left out. */
export async function openingBalancesIn(
  ctx: Context,
  teamId: number,
  year: number,
  ledgers: readonly LedgerName[],
): Promise<Money> {
  return sum((await deductibleEntries(ctx, { teamId, year, ledgers }, ['opening'])).map(({ amount }) => amount));
}
