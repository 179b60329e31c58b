import type { Checked, Download, Problem } from '@ajour/shared-domain/api';
import { type Money, sum } from '@ajour/shared-domain/money';
import type * as calls from '@ajour/shared-domain/tax';
import type * as z from 'zod';
import { personInBooks } from '#core/directory';
import { addressOf, lockGifts, receiptNumbersOf, unlockGifts } from '#features/church';
import { type Context, records } from '#platform/calls';
import type { Db } from '#platform/database';
import { fieldsOf, pageOfRows } from '#platform/lists';
import { conflict } from '#platform/refusals';
import { deductibleGifts, type Gift, openingBalancesIn } from '../deductible';
import { type Giver, giversAmong } from '../givers';
import { settingsIn } from '../settings';
import { issuerOf, type Receipt } from './receipt';
import { receiptsPdf } from './receipt-pdf';

interface Due {
  giver: Giver;
  gifts: Gift[];
  amount: Money;
  status: calls.DueReceipt['status'];
}

const receipts = records('taxReceipts', { visibleTo: 'church.manage', audited: ['number', 'total', 'reason'] });

function receiptsIn(db: Db, teamId: number, year: number): Promise<Receipt[]> {
  return db
    .selectFrom('taxReceipts')
    .selectAll()
    .where((where) => where.and({ teamId, year }))
    .orderBy('serial')
    .execute();
}

/** Each giver's gifts that are on no receipt. Only the church's ledger is receipted. */
async function dueIn(ctx: Context, teamId: number, year: number): Promise<Due[]> {
  const all = await deductibleGifts(ctx, teamId, year, ['church']);
  const receipted = await receiptNumbersOf(ctx.db, teamId);
  return (await giversAmong(ctx.db, all.keys())).flatMap((giver): Due[] => {
    const gifts = (all.get(giver.id) ?? []).filter(({ id }) => !receipted.has(id));
    const amount = sum(gifts.map((gift) => gift.amount));
    const status = amount <= 0 ? 'refunded' : giver.address1 && giver.city ? 'ready' : 'noAddress';
    return gifts.length > 0 ? [{ giver, gifts, amount, status }] : [];
  });
}

export async function listDue(
  ctx: Context,
  input: Checked<typeof calls.listDueReceipts>,
): Promise<z.output<typeof calls.listDueReceipts.output>> {
  const team = await ctx.currentTeam();
  await settingsIn('DE', ctx.db, team);
  const all = (await dueIn(ctx, team.id, input.year)).map((due) => ({
    ...due,
    personId: due.giver.id,
    name: due.giver.displayName,
  }));
  const { rows, page } = pageOfRows(all, input, { texts: fieldsOf('name'), amounts: fieldsOf('amount') });
  const ready = all.filter(({ status }) => status === 'ready').length;
  const openingBalances = await openingBalancesIn(ctx, team.id, input.year, ['church']);
  return { rows, page: { ...page, ready, openingBalances } };
}

export async function listReceipts(
  ctx: Context,
  input: Checked<typeof calls.listTaxReceipts>,
): Promise<z.output<typeof calls.listTaxReceipts.output>> {
  const team = await ctx.currentTeam();
  await settingsIn('DE', ctx.db, team);
  return pageOfRows(await receiptsIn(ctx.db, team.id, input.year), input, {
    texts: fieldsOf('number', 'giver', 'issuedOn'),
    amounts: { total: ({ total, withdrawnOn }) => (withdrawnOn ? null : total) },
  });
}

/** Why there is nothing to issue, to one giver or to anyone. */
function whyNothing([due]: Due[], earlier: readonly Receipt[], personId: number | undefined): Problem {
  if (personId && due)
    return {
      code: due.status === 'noAddress' ? 'receiptNeedsAddress' : 'receiptRefunded',
      params: { name: due.giver.displayName },
    };
  const standing = earlier.findLast((receipt) => receipt.personId === personId && !receipt.withdrawnOn);
  return standing ? { code: 'alreadyReceipted', params: { number: standing.number } } : { code: 'nothingToReceipt' };
}

export async function issue(
  ctx: Context,
  { year, personId }: Checked<typeof calls.issueTaxReceipts>,
): Promise<{ issued: number }> {
  const team = await ctx.currentTeam();
  if (personId) await personInBooks(ctx, team.id, personId, 'personId');
  const issuer = JSON.stringify(issuerOf(await settingsIn('DE', ctx.db, team), team.today));
  const asked = (await dueIn(ctx, team.id, year)).filter(({ giver }) => !personId || giver.id === personId);
  const ready = asked.filter(({ status }) => status === 'ready');
  const earlier = await receiptsIn(ctx.db, team.id, year);
  if (ready.length === 0) throw conflict(whyNothing(asked, earlier, personId));

  let serial = earlier.at(-1)?.serial ?? 0;
  for (const { giver, gifts, amount: total } of ready) {
    serial += 1;
    const { number } = await receipts.insert(ctx, {
      teamId: team.id,
      personId: giver.id,
      year,
      serial,
      number: `${year}-${String(serial).padStart(4, '0')}`,
      issuedOn: team.today,
      total,
      giver: giver.displayName,
      address: addressOf(giver, 'de-DE').join('\n'),
      issuer,
      gifts: JSON.stringify(gifts.map(({ date, amount }) => ({ date, amount }))),
    });
    await lockGifts(ctx.db, team.id, number, gifts);
  }
  return { issued: ready.length };
}

export async function withdraw(
  ctx: Context,
  { id, reason }: Checked<typeof calls.withdrawTaxReceipt>,
): Promise<Receipt> {
  const receipt = await receipts.get(ctx, id);
  if (receipt.withdrawnOn) throw conflict({ code: 'receiptWithdrawn', params: { number: receipt.number } });
  await unlockGifts(ctx.db, receipt.teamId, receipt.number);
  return receipts.update(ctx, receipt, { withdrawnOn: (await ctx.team(receipt.teamId)).today, reason }, 'withdraw');
}

export async function printReceipts(
  ctx: Context,
  { year, id }: Checked<typeof calls.getTaxReceiptsPdf>,
): Promise<Download> {
  const team = await ctx.currentTeam();
  const one = id ? await receipts.getIn(ctx, team.id, id, 'id') : undefined;
  await settingsIn('DE', ctx.db, team);
  const printed = one
    ? [one]
    : (await receiptsIn(ctx.db, team.id, year)).filter(({ withdrawnOn, giver }) => !withdrawnOn && giver);
  if (printed.length === 0) throw conflict({ code: 'noReceipts' });
  return {
    name: `sammelbestaetigung_${one?.number ?? year}.pdf`,
    contentType: 'application/pdf',
    bytes: await receiptsPdf(printed),
  };
}
