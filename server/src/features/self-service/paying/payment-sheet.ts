import type { Checked } from '@ajour/shared-domain/api';
import type { Money } from '@ajour/shared-domain/money';
import { type getPaymentSheet, nextInstalment, standingOrder } from '@ajour/shared-domain/self-service';
import type * as z from 'zod';
import { referencesOf } from '#core/banking';
import { type Fund, type Ledger, ledgerNamed, shortfall } from '#core/ledger';
import { addresseesOf, isReached, type PaymentDetails, type Reader } from '#core/notify';
import type { Context } from '#platform/calls';
import { conflict, notFound } from '#platform/refusals';
import { type Member, memberOf } from '../member';
import { isHiddenBy, waitingProposals } from '../proposals';
import { type Payee, payeeOf, paymentDetails } from './payee';
import { bankQrCode, qrCodeOf } from './qr-codes';

type Sheet = z.output<typeof getPaymentSheet.output>;

/** Who pays whom for what, checked against the caller's family and the team's funds. */
export interface Payment {
  member: Member;
  ledger: Ledger;
  fund: Fund | undefined;
  payee: Payee;
  reference: string;
}

export async function openPayment(ctx: Context, input: Checked<typeof getPaymentSheet>): Promise<Payment> {
  const member = await memberOf(ctx, input.personId);
  const { team, person } = member;
  const ledger = ledgerNamed(ctx, input.ledger);
  const funds = input.fundId ? await ledger.funds(ctx.db, team.id) : [];
  const fund = funds.find(({ id, isArchived, keywords }) => id === input.fundId && !isArchived && keywords.length > 0);
  if (input.fundId && !fund) throw notFound('fundId');
  const [issued] = await referencesOf(ctx, team.id, person, [ledger.name]);
  if (!issued) throw conflict({ code: 'noClubToPay' });
  const { reference, ...place } = issued;
  return { member, ledger, fund, reference, payee: await payeeOf(ctx, team, place) };
}

/** The guardians whom a child's request reaches. */
export async function parentsOf(
  ctx: Context,
  { member: { team, person, isSelf }, ledger }: Payment,
): Promise<Reader[]> {
  const [addressee] = isSelf ? await addresseesOf(ctx, team.today, [person.id], ledger.permission) : [];
  return addressee?.readers.filter((reader) => reader.person.id !== person.id && isReached(reader)) ?? [];
}

/** What the targets ask for. They ask nothing of a gift to a fund, or while their status is hidden. */
async function askedFor(ctx: Context, payment: Payment): Promise<Pick<Sheet, 'suggested' | 'standingOrder'>> {
  const { member, ledger, fund, payee } = payment;
  const { team, person } = member;
  const proposals = await waitingProposals(ctx, member);
  for (const period of fund ? [] : await ledger.progress(ctx.db, team, person)) {
    const { clubId, amounts, schedule } = period;
    if (clubId !== payee.clubId || amounts.target === 0) continue;
    if (isHiddenBy(proposals, { ...period, ledger: ledger.name })) continue;
    const overdue = shortfall(amounts.due, amounts.paid);
    const suggested = overdue > 0 ? { amount: overdue, date: null } : nextInstalment(schedule, amounts, team.today);
    if (suggested) return { suggested, standingOrder: standingOrder(schedule, amounts.paid, team.today) };
  }
  return { suggested: null, standingOrder: null };
}

function byBank(
  { bank: account, currency }: Payee,
  { bank, message }: PaymentDetails,
  amount: Money | null,
): Sheet['bank'] {
  if (!account || !bank) return null;
  const reference = bank.referenceKind === 'rf' ? bank.reference : undefined;
  const qr = bankQrCode(currency, { name: bank.holderName, number: account.compact, amount, reference, message });
  return { ...bank, compactNumber: account.compact, qr };
}

function byVipps({ vipps }: Payee, reference: string): Sheet['vipps'] {
  if (!vipps) return null;
  if (!vipps.hasVippsDonations) return { number: vipps.written, link: null, qr: null };
  const link = `https://qr.vipps.no/donations/${vipps.compact}?reference=${reference}`;
  return { number: vipps.written, link, qr: qrCodeOf(link, 'M') };
}

export async function paymentSheet(ctx: Context, input: Checked<typeof getPaymentSheet>): Promise<Sheet> {
  const payment = await openPayment(ctx, input);
  const { member, fund, payee, reference } = payment;
  const details = paymentDetails(payee, reference, fund);
  const asked = await askedFor(ctx, payment);
  const amount = input.amount ?? asked.suggested?.amount ?? null;
  return {
    ...payee,
    ...asked,
    personId: member.person.id,
    firstName: member.person.firstName,
    fund: fund ?? null,
    amount,
    reference,
    message: details.message,
    bank: byBank(payee, details, amount),
    vipps: byVipps(payee, reference),
    maySendToParents: (await parentsOf(ctx, payment)).length > 0,
  };
}
