import type { Checked, Download } from '@ajour/shared-domain/api';
import { LEDGER_NAMES, type LedgerName } from '@ajour/shared-domain/ledger';
import { divideHalfUp, fromAmount, type Money, money, sum, ZERO } from '@ajour/shared-domain/money';
import {
  type downloadNorwegianReport,
  GIVER_STATUSES,
  type listNorwegianGivers,
  NORWEGIAN_LIMITS,
} from '@ajour/shared-domain/tax';
import type * as z from 'zod';
import { ledgersOf } from '#core/ledger';
import { audit, type Context } from '#platform/calls';
import { fieldsOf, groupBy, pageOfRows } from '#platform/lists';
import { conflict } from '#platform/refusals';
import { unseal } from '#platform/secrets';
import { deductibleGifts, type Gift, listPurposes, openingBalancesIn } from '../deductible';
import { giversAmong } from '../givers';
import { settingsIn } from '../settings';
import { reportCsv, reportXml } from './files';

type Listing = z.output<typeof listNorwegianGivers.output>;
type Giver = Listing['rows'][number] & { identityNumber: string };

const totalOf = (gifts: readonly Gift[]): Money => sum(gifts.map(({ amount }) => amount));

/** A refund that exceeds what came by other means comes off the cash before the limit does. */
function withinCashLimit(gifts: readonly Gift[]): Money {
  const traceable = Math.max(0, totalOf(gifts.filter(({ method }) => method !== 'cash')));
  return money(Math.min(totalOf(gifts), traceable + fromAmount(NORWEGIAN_LIMITS.cash)));
}

/** Everyone with a deductible gift in the year, and everyone who has consented. */
async function giversIn(ctx: Context, teamId: number, year: number, ledgers: readonly LedgerName[]): Promise<Giver[]> {
  const gifts = await deductibleGifts(ctx, teamId, year, ledgers);
  const identities = new Map<number, { maskedNumber: string; digits: string | undefined }>();
  for (const row of await ctx.db.selectFrom('taxIdentities').selectAll().where('teamId', '=', teamId).execute())
    identities.set(row.personId, { ...row, digits: await unseal(ctx.services.settings, row.sealedNumber) });
  const holders = groupBy([...identities.values()], ({ digits }) => digits);

  return (await giversAmong(ctx.db, new Set([...gifts.keys(), ...identities.keys()]))).map(({ id, displayName }) => {
    const [own, identity] = [gifts.get(id) ?? [], identities.get(id)];
    const counted = withinCashLimit(own);
    const isEnough = counted >= fromAmount(NORWEGIAN_LIMITS.minimum);
    const statusOf = (): Giver['status'] => {
      if (!isEnough) return 'belowMinimum';
      if (!identity) return 'missing';
      if (!identity.digits) return 'unreadable';
      return holders.get(identity.digits)?.length === 1 ? 'ready' : 'sharedNumber';
    };
    return {
      personId: id,
      name: displayName,
      given: totalOf(own),
      amount: isEnough ? fromAmount(Number(divideHalfUp(BigInt(counted), 100n))) : ZERO,
      maskedNumber: identity?.maskedNumber ?? null,
      identityNumber: identity?.digits ?? '',
      status: statusOf(),
    };
  });
}

export async function listGivers(ctx: Context, input: Checked<typeof listNorwegianGivers>): Promise<Listing> {
  const team = await ctx.currentTeam();
  await settingsIn('NO', ctx.db, team);
  const ledgers = ledgersOf(ctx, team.id);
  const all = (await giversIn(ctx, team.id, input.year, ledgers)).map(({ identityNumber: _, ...masked }) => masked);
  const byStatus = groupBy(all, ({ status }) => status);
  const shown = all.filter(({ status }) => !input.onlyMissing || (status !== 'ready' && status !== 'belowMinimum'));
  const { rows, page } = pageOfRows(shown, input, { texts: fieldsOf('name'), amounts: fieldsOf('given', 'amount') });
  const counts = GIVER_STATUSES.map((status) => [status, byStatus.get(status)?.length ?? 0]);
  return {
    rows,
    page: {
      ...page,
      statuses: Object.fromEntries(counts) as Listing['page']['statuses'],
      reported: sum((byStatus.get('ready') ?? []).map(({ amount }) => amount)),
      openingBalances: await openingBalancesIn(ctx, team.id, input.year, ledgers),
      isPartial:
        !ledgers.includes('club') &&
        (await listPurposes(ctx)).some(({ clubId, isDeductible }) => clubId && isDeductible),
    },
  };
}

export async function downloadReport(
  ctx: Context,
  { year, format }: Checked<typeof downloadNorwegianReport>,
): Promise<Download> {
  const team = await ctx.currentTeam();
  const settings = await settingsIn('NO', ctx.db, team);
  if (format === 'xml' && !(settings.name && settings.organizationNumber))
    throw conflict({ code: 'organizationNumberNeeded' });
  const byStatus = groupBy(await giversIn(ctx, team.id, year, LEDGER_NAMES), ({ status }) => status);
  // To leave these out without a word would cost them their deduction.
  const [unreadable, shared] = [byStatus.get('unreadable'), byStatus.get('sharedNumber')];
  if (unreadable) throw conflict({ code: 'identityKeyLost', params: { givers: unreadable.length } });
  if (shared) throw conflict({ code: 'identityNumberShared', params: { name: shared[0]?.name ?? '' } });

  const givers = byStatus.get('ready') ?? [];
  const name = `gaver_${year}.${format}`;
  const after = { fileName: name, itemCount: givers.length };
  await ctx.write((writing) =>
    audit(writing, {
      record: 'taxReports',
      recordId: null,
      action: 'export',
      visibleTo: 'church.manage',
      teamId: team.id,
      after,
    }),
  );
  return format === 'xml'
    ? {
        name,
        contentType: 'application/xml; charset=utf-8',
        bytes: Buffer.from(reportXml(settings, year, givers, ctx.now)),
      }
    : reportCsv(name, year, givers);
}
