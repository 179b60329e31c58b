import type { Checked } from '@ajour/shared-domain/api';
import type { BookkeepingHeading, saveBookkeepingNumbers } from '@ajour/shared-domain/month-end';
import { type Account, openAccounts, updateAccount } from '#core/banking';
import { ledgerNamed, ledgersOf } from '#core/ledger';
import { audit, type Context } from '#platform/calls';
import { notFound } from '#platform/refusals';
import { monthEndTexts } from '../wording';

/** Everything that the caller's journal can debit or credit, by heading and in the order of a chart of accounts. */
export async function headingsOf(
  ctx: Context,
  teamId: number,
  accounts: readonly Account[],
): Promise<Map<string, BookkeepingHeading>> {
  const { db } = ctx;
  const t = monthEndTexts(ctx.caller.locale);
  const ledgers = ledgersOf(ctx, teamId);
  const typed = await db.selectFrom('bookkeepingNumbers').selectAll().where('teamId', '=', teamId).execute();
  const one = (
    group: BookkeepingHeading['group'],
    heading: string,
    name: string,
    hasDepartment = false,
  ): BookkeepingHeading => {
    const { number = null, department = null } = typed.find((row) => row.heading === heading) ?? {};
    return { heading, name, group, number, department, hasDepartment };
  };
  const funds = ledgers.includes('church') ? await ledgerNamed(ctx, 'church').funds(db, teamId) : [];
  const clubs = ledgers.includes('club')
    ? await db.selectFrom('clubs').select(['id', 'name']).where('teamId', '=', teamId).orderBy('nameKey').execute()
    : [];
  const all = [
    ...accounts.map(({ id, name, bookkeepingAccount }) => ({
      ...one('money', `account:${id}`, name),
      number: bookkeepingAccount,
    })),
    ...(['cash', 'transit', 'byHand'] as const).map((heading) => one('money', heading, t(`headings.${heading}`))),
    ...(ledgers.includes('church') ? [one('income', 'church', t('headings.church'), true)] : []),
    ...funds.map(({ id, name }) => one('income', `fund:${id}`, name, true)),
    ...clubs.map(({ id, name }) => one('income', `club:${id}`, name, true)),
    one('income', 'otherIncome', t('headings.otherIncome')),
    one('costs', 'fees', t('headings.fees')),
  ];
  return new Map(all.map((heading) => [heading.heading, heading]));
}

export async function listHeadings(ctx: Context): Promise<BookkeepingHeading[]> {
  const { id: teamId } = await ctx.currentTeam();
  return [...(await headingsOf(ctx, teamId, await openAccounts(ctx, teamId))).values()];
}

export async function saveNumbers(ctx: Context, { numbers }: Checked<typeof saveBookkeepingNumbers>): Promise<void> {
  const { id: teamId } = await ctx.currentTeam();
  const accounts = await openAccounts(ctx, teamId);
  const headings = await headingsOf(ctx, teamId, accounts);
  for (const { heading, ...given } of numbers) {
    const before = headings.get(heading);
    if (!before) throw notFound('numbers');
    const { department = before.department } = given;
    const after = { number: given.number || null, department: (before.hasDepartment && department) || null };
    if (after.number === before.number && after.department === before.department) continue;
    const account = accounts.find(({ id }) => heading === `account:${id}`);
    if (account) {
      await updateAccount(ctx, { id: account.id, bookkeepingAccount: after.number });
      continue;
    }
    await ctx.db
      .insertInto('bookkeepingNumbers')
      .values({ teamId, heading, ...after })
      .onConflict((stored) => stored.columns(['teamId', 'heading']).doUpdateSet(after))
      .execute();
    const shown = ({ number, department }: typeof after): object => ({ bookkeepingAccount: number, department });
    await audit(ctx, {
      record: 'bookkeepingNumbers',
      recordId: null,
      action: 'update',
      visibleTo: 'payments.match',
      teamId,
      before: shown(before),
      after: { name: before.name, ...shown(after) },
    });
  }
}
