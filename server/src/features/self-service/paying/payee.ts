import type { IsoDate } from '@ajour/shared-domain/dates';
import type { ReferenceKind } from '@ajour/shared-domain/self-service';
import { creditorReference, type Place, paymentsInThrough, type ShownAccount, shownAccounts } from '#core/banking';
import type { Fund } from '#core/ledger';
import type { PaymentDetails } from '#core/notify';
import type { Context, Team } from '#platform/calls';
import { type Recipient, recipientOf } from '../recipient';
import { ZBP_TITLE_LENGTH } from './qr-codes';

/** A club or the church as someone to pay. It is the same for all its members. */
export interface Payee extends Recipient, Place {
  currency: string;
  /** Whose the bank account is: the name that was given, or else the church's if it is shared with the church. */
  holderName: string;
  bank: ShownAccount | undefined;
  vipps: ShownAccount | undefined;
  paymentsInThrough: IsoDate | null;
}

export async function payeeOf(ctx: Context, team: Team, place: Place): Promise<Payee> {
  const { bank, vipps } = await shownAccounts(ctx.db, team, place);
  const owner = await recipientOf(ctx.db, team, bank?.servesChurch ? null : place.clubId);
  return {
    ...place,
    ...(await recipientOf(ctx.db, team, place.clubId)),
    bank,
    vipps,
    holderName: bank?.holderName ?? owner.recipient,
    currency: team.currency,
    paymentsInThrough: await paymentsInThrough(ctx, team, place),
  };
}

/** A statement finds a fund by a keyword, so one is chosen that the shortest message field has room for. */
function messageOf(reference: string, fund: Fund | undefined): string {
  const messages = fund?.keywords.map((keyword) => `${reference} / ${keyword}`) ?? [];
  return messages.find(({ length }) => length <= ZBP_TITLE_LENGTH) ?? messages[0] ?? reference;
}

/** A KID or an RF reference leaves no room for a fund's name. */
function referenceKindOf({ bank, currency }: Payee, fund: Fund | undefined): ReferenceKind {
  if (fund) return 'message';
  if (currency === 'NOK' && bank?.hasKidAgreement) return 'kid';
  return currency === 'EUR' ? 'rf' : 'message';
}

/** What one person writes on a payment, on the sheet and in a message alike. */
export function paymentDetails(payee: Payee, reference: string, fund?: Fund): PaymentDetails {
  const { ledger, recipient, bank, vipps, howToPay, paymentsInThrough } = payee;
  const message = messageOf(reference, fund);
  const referenceKind = referenceKindOf(payee, fund);
  return {
    ledger,
    fundId: fund?.id,
    recipient,
    message,
    bank: bank
      ? {
          holderName: payee.holderName,
          number: bank.written,
          referenceKind,
          reference: referenceKind === 'rf' ? creditorReference(reference) : message,
        }
      : null,
    vippsNumber: vipps?.written ?? null,
    howToPay: bank || vipps ? null : howToPay,
    paymentsInThrough,
  };
}
