import type { IsoDate } from '@ajour/shared-domain/dates';
import type { LedgerName, share } from '@ajour/shared-domain/ledger';
import type * as z from 'zod';
import { assertNotErased, clubs, personInReach } from '#core/directory';
import { ledgerNamed, ledgersOf } from '#core/ledger';
import type { Context } from '#platform/calls';
import { forbidden, invalid, notFound } from '#platform/refusals';
import { type Served, serves } from '../accounts/served';
import type { Share } from '../tables';

export type GivenShare = z.output<typeof share>;

/** The fund, if it is one of the team's and the money is the church's. */
export async function checkFund(
  ctx: Context,
  teamId: number,
  ledger: LedgerName,
  fundId: number | null | undefined,
): Promise<number | null> {
  if (!fundId) return null;
  const funds = await ledgerNamed(ctx, ledger).funds(ctx.db, teamId);
  if (!funds.some(({ id }) => id === fundId))
    throw ledger === 'church' ? notFound('fundId') : invalid({ code: 'fundOfChurch', field: 'fundId' });
  return fundId;
}

/** Checks whom and where a share names, and returns it with its club filled in. */
export async function checkShare(
  ctx: Context,
  teamId: number,
  served: Served,
  given: GivenShare,
  date: IsoDate,
): Promise<Share> {
  const { ledger, amount } = given;
  if (!ledgersOf(ctx, teamId).includes(ledger)) throw forbidden({ code: 'ledgerNotKept' });
  const person = given.personId ? await personInReach(ctx, given.personId, 'personId') : undefined;
  if (person && person.teamId !== teamId) throw notFound('personId');
  if (person) assertNotErased(person);
  const soleClubId = served.clubIds.length === 1 ? served.clubIds[0] : undefined;
  const clubId = ledgerNamed(ctx, ledger).clubFor(person ? person.clubId : (soleClubId ?? null), given.clubId);
  if (clubId) await clubs.getIn(ctx, teamId, clubId, 'clubId');
  if (clubId !== undefined && !serves(served, { ledger, clubId }))
    throw invalid({ code: 'ledgerNotServed', field: 'ledger' });
  // A person's own club takes their money, so its rules need loading only for a former member.
  const isTaken =
    clubId !== undefined &&
    (!person ||
      clubId === person.clubId ||
      (await ledgerNamed(ctx, ledger).loadRules(ctx.db, teamId, clubId)).takes(person, date));
  if (!isTaken)
    throw invalid(
      person ? { code: 'payeeNotInClub', params: { name: person.displayName } } : { code: 'required', field: 'clubId' },
    );
  const fundId = await checkFund(ctx, teamId, ledger, given.fundId);
  return { personId: person?.id ?? null, ledger, clubId, fundId, amount, giver: (!person && given.giver) || null };
}
