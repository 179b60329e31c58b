import { randomBytes } from 'node:crypto';
import type { Checked } from '@ajour/shared-domain/api';
import type { createGivingPage, deleteGivingPage, StripeConnection } from '@ajour/shared-domain/online-giving';
import { checkFund, getAccount } from '#core/banking';
import { type Context, records } from '#platform/calls';
import type { Row } from '#platform/database';
import { invalid, notFound } from '#platform/refusals';
import { findConnection } from '../stripe/link';

const givingPages = records('givingPages', { visibleTo: 'church.manage', audited: ['accountId', 'fundId'] });

export const pathOf = ({ token }: Pick<Row<'givingPages'>, 'token'>): string => `/give/${token}`;

export async function pagesOf({ db, services }: Context, accountId: number): Promise<StripeConnection['givingPages']> {
  const pages = await db
    .selectFrom('givingPages')
    .innerJoin('targetTypes', 'targetTypes.id', 'fundId')
    .select(['givingPages.id', 'fundId', 'name as fundName', 'token'])
    .where('accountId', '=', accountId)
    .orderBy('priority')
    .execute();
  return pages.map((page) => ({ ...page, url: services.settings.publicUrl + pathOf(page) }));
}

/** A fund has one page on an account, so asking again gives the same one. */
export async function openPage(
  ctx: Context,
  { accountId, fundId }: Checked<typeof createGivingPage>,
): Promise<{ id: number; url: string }> {
  const { teamId, servesChurch } = await getAccount(ctx, accountId, 'accountId');
  if (!(await findConnection(ctx.db, accountId))) throw notFound('accountId');
  if (!servesChurch) throw invalid({ code: 'ledgerNotServed', field: 'fundId' });
  await checkFund(ctx, teamId, 'church', fundId);
  const known = (await pagesOf(ctx, accountId)).find((page) => page.fundId === fundId);
  if (known) return known;
  // Short enough to be typed from a wall.
  const page = await givingPages.insert(ctx, { teamId, accountId, fundId, token: randomBytes(6).toString('hex') });
  return { id: page.id, url: ctx.services.settings.publicUrl + pathOf(page) };
}

export async function closePage(ctx: Context, { accountId, id }: Checked<typeof deleteGivingPage>): Promise<void> {
  const { teamId } = await getAccount(ctx, accountId, 'accountId');
  const page = await givingPages.getIn(ctx, teamId, id, 'id');
  if (page.accountId !== accountId) throw notFound();
  await givingPages.remove(ctx, page);
}
