import type { Checked } from '@ajour/shared-domain/api';
import type * as calls from '@ajour/shared-domain/tax';
import { idnr } from '@navikt/fnrvalidator';
import type * as z from 'zod';
import { assertNotErased, personInBooks } from '#core/directory';
import { memberOf } from '#features/self-service';
import { type Context, records, type Team } from '#platform/calls';
import type { Db, Row } from '#platform/database';
import { invalid } from '#platform/refusals';
import { seal, unseal } from '#platform/secrets';
import { settingsIn, settingsOf } from '../settings';

type Consent = z.output<typeof calls.recordTaxConsent.output>;
type Identity = Row<'taxIdentities'>;

/** A D-number has this added to its day. */
const D_NUMBER_DAYS = 40;

/** No part of the number is audited, not even the masked one. */
const identities = records('taxIdentities', { visibleTo: 'church.manage', audited: ['note'] });

function identitiesOf(db: Db, personId: number): Promise<Identity[]> {
  return db.selectFrom('taxIdentities').selectAll().where('personId', '=', personId).execute();
}

/** No refusal repeats the number. Help numbers and test numbers have valid check digits, and are nobody's in tax matters. */
function checkedNumber(typed: string): string {
  const [digits, field] = [typed.replace(/[\s.-]/g, ''), 'identityNumber'];
  if (!/^\d{11}$/.test(digits)) throw invalid({ code: 'identityNumberLength', field });
  const result = idnr(digits);
  if (result.status === 'invalid') throw invalid({ code: 'identityNumberWrong', field });
  if (result.type !== 'fnr' && result.type !== 'dnr') throw invalid({ code: 'identityNumberKind', field });
  return digits;
}

function isBornOn(digits: string, birthDate: string): boolean {
  const day = String(Number(digits.slice(0, 2)) % D_NUMBER_DAYS).padStart(2, '0');
  return birthDate.endsWith(`${digits.slice(4, 6)}-${digits.slice(2, 4)}-${day}`);
}

/** For a number that has been checked. It replaces an earlier one, also one whose key is lost. */
export async function storeIdentity(
  ctx: Context,
  team: Team,
  personId: number,
  digits: string,
  note: string | null,
): Promise<Identity> {
  const values = {
    sealedNumber: await seal(ctx.services.settings, digits),
    maskedNumber: `${digits.slice(0, 6)} •••••`,
    consentedOn: team.today,
    note,
  };
  const before = (await identitiesOf(ctx.db, personId)).find(({ teamId }) => teamId === team.id);
  return before
    ? identities.update(ctx, before, values)
    : identities.insert(ctx, { ...values, teamId: team.id, personId });
}

async function consent(
  ctx: Context,
  team: Team,
  person: Row<'people'>,
  typed: string,
  note: string | null,
): Promise<Consent> {
  assertNotErased(person);
  await settingsIn('NO', ctx.db, team);
  const digits = checkedNumber(typed);
  if (person.birthDate && !isBornOn(digits, person.birthDate))
    ctx.warn({ code: 'identityNumberOtherBirthDate', params: { name: person.displayName } });
  return { ...(await storeIdentity(ctx, team, person.id, digits, note)), isUnreadable: false };
}

export function recordConsent(
  outer: Context,
  { personId, identityNumber, note }: Checked<typeof calls.recordTaxConsent>,
): Promise<Consent> {
  return outer.write(async (ctx) => {
    const team = await ctx.currentTeam();
    const person = await personInBooks(ctx, team.id, personId, 'personId');
    // The note is stored in clear and audited, so a number that was typed into it is taken out.
    return consent(ctx, team, person, identityNumber, note.replace(/\d{6}[\s.-]?\d{5}/g, '•••'));
  });
}

export async function removeConsent(ctx: Context, { personId }: { personId: number }): Promise<void> {
  const team = await ctx.currentTeam();
  await personInBooks(ctx, team.id, personId, 'personId');
  for (const row of await identitiesOf(ctx.db, personId)) if (row.teamId === team.id) await identities.remove(ctx, row);
}

export async function ownConsent(
  ctx: Context,
  { personId }: Checked<typeof calls.getOwnTaxConsent>,
): Promise<z.output<typeof calls.getOwnTaxConsent.output>> {
  const { person, team } = await memberOf(ctx, personId);
  const held = await identitiesOf(ctx.db, person.id);
  const here = held.find(({ teamId }) => teamId === team.id);
  return {
    isOffered: (await settingsOf(ctx.db, team)).country === 'NO',
    consent: here ? { ...here, isUnreadable: !(await unseal(ctx.services.settings, here.sealedNumber)) } : null,
    isHeldElsewhere: held.some((row) => row !== here),
  };
}

export function giveOwnConsent(
  outer: Context,
  { personId, identityNumber }: Checked<typeof calls.giveOwnTaxConsent>,
): Promise<Consent> {
  return outer.write(async (ctx) => {
    const { person, team } = await memberOf(ctx, personId);
    return consent(ctx, team, person, identityNumber, null);
  });
}

export async function withdrawOwnConsent(
  ctx: Context,
  { personId }: Checked<typeof calls.withdrawOwnTaxConsent>,
): Promise<void> {
  const { person } = await memberOf(ctx, personId);
  for (const row of await identitiesOf(ctx.db, person.id)) await identities.remove(ctx, row);
}
