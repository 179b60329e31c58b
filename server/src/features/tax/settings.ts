import type { Checked } from '@ajour/shared-domain/api';
import { futureDateProblems } from '@ajour/shared-domain/ledger';
import { countryOfZone, type updateTaxSettings } from '@ajour/shared-domain/tax';
import { type Context, records, type Team } from '#platform/calls';
import type { Db, Row } from '#platform/database';
import { conflict, refuseAny } from '#platform/refusals';
import { expiryProblems } from './germany/receipt';
import type { TaxSettings } from './tables';

const BLANK = {
  organizationNumber: '',
  contact: '',
  email: '',
  address: '',
  city: '',
  purposes: '',
  taxOffice: '',
  taxNumber: '',
  noticeDate: null,
  isProvisional: 0,
  assessmentPeriod: '',
} as const;

const CURRENCIES = { NO: 'NOK', DE: 'EUR' };

const stored = records('taxSettings', {
  visibleTo: 'church.manage',
  audited: ['country', 'name', ...(Object.keys(BLANK) as (keyof typeof BLANK)[])],
});

function rowOf(db: Db, team: Team): Promise<Row<'taxSettings'> | undefined> {
  return db.selectFrom('taxSettings').selectAll().where('teamId', '=', team.id).executeTakeFirst();
}

export async function settingsOf(db: Db, team: Team): Promise<TaxSettings> {
  const row = await rowOf(db, team);
  if (row) return row;
  const church = await db
    .selectFrom('organizations')
    .select('name')
    .where('id', '=', team.organizationId)
    .executeTakeFirstOrThrow();
  return { ...BLANK, name: church.name, country: countryOfZone(team.timeZone) };
}

/** The settings of a team that must be in this country, and keep its books in that country's currency. */
export async function settingsIn(country: keyof typeof CURRENCIES, db: Db, team: Team): Promise<TaxSettings> {
  const settings = await settingsOf(db, team);
  if (settings.country !== country) throw conflict({ code: 'otherTaxCountry' });
  if (team.currency !== CURRENCIES[country])
    throw conflict({ code: 'otherTaxCurrency', params: { needed: CURRENCIES[country], currency: team.currency } });
  return settings;
}

export async function readSettings(ctx: Context): Promise<TaxSettings> {
  return settingsOf(ctx.db, await ctx.currentTeam());
}

export async function saveSettings(
  ctx: Context,
  { version, ...input }: Checked<typeof updateTaxSettings>,
): Promise<TaxSettings> {
  const team = await ctx.currentTeam();
  const before = await settingsOf(ctx.db, team);
  const changes = Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined));
  const after = { ...before, ...changes };

  if (after.noticeDate && (after.noticeDate !== before.noticeDate || after.isProvisional !== before.isProvisional))
    refuseAny([
      ...futureDateProblems('noticeDate', after.noticeDate, team.today),
      ...expiryProblems(after, team.today),
    ]);
  // Their gifts would stay locked, with no page on which to withdraw them.
  const locked = ctx.db.selectFrom('receiptedGifts').select('teamId').where('teamId', '=', team.id).limit(1);
  if (after.country !== before.country && (await locked.executeTakeFirst()))
    throw conflict({ code: 'countryHasReceipts', field: 'country' });

  const row = await rowOf(ctx.db, team);
  return row ? stored.update(ctx, row, { ...changes, version }) : stored.insert(ctx, { ...after, teamId: team.id });
}
