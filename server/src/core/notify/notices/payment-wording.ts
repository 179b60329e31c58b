import type { IsoDate } from '@ajour/shared-domain/dates';
import type { Locale } from '@ajour/shared-domain/languages';
import type { LedgerName } from '@ajour/shared-domain/ledger';
import { type MessageKind, PAYING_KINDS, type PayingKind, type Wording } from '@ajour/shared-domain/messages';
import { type Money, ZERO } from '@ajour/shared-domain/money';
import type { ReferenceKind } from '@ajour/shared-domain/self-service';
import { formatsOf, translatorOf } from '#platform/wording';
import en from './paying/locales/en.json';

export const payingTexts = translatorOf(en, (language) => import(`./paying/locales/${language}.json`));

export function isPayingKind(kind: MessageKind): kind is PayingKind {
  return (PAYING_KINDS as readonly string[]).includes(kind);
}

/** Where to pay and what to write, as it stood when the message was sent. */
export interface PaymentDetails {
  ledger: LedgerName;
  fundId?: number | undefined;
  recipient: string;
  message: string;
  bank: { holderName: string; number: string; referenceKind: ReferenceKind; reference: string } | null;
  vippsNumber: string | null;
  /** The treasurer's own words, where members are shown no account. */
  howToPay: string | null;
  paymentsInThrough: IsoDate | null;
}

export interface PayingValues {
  /** What was paid, or what a child asks for. */
  amount?: Money;
  /** The club's or the church's name. */
  payee?: string;
  payment?: PaymentDetails;
  /** What members were told to pay to, and what they are told now. */
  account?: { name: string; before: string | null; after: string | null };
}

type Values = PayingValues & Partial<Record<'amountDue' | 'target' | 'paid', Money>>;

function detailsOf({ bank, vippsNumber, howToPay, message }: PaymentDetails, locale: Locale): string {
  const t = payingTexts(locale);
  const lines = [
    bank && t('details.account', bank),
    bank && t(`details.${bank.referenceKind}`, bank),
    vippsNumber && t('details.vipps', { number: vippsNumber, reference: message }),
    howToPay,
    !bank && !vippsNumber && t('details.message', { reference: message }),
  ];
  return lines.filter(Boolean).join('\n');
}

/** Thanks never mention what is missing. */
function statusOf({
  amountDue = ZERO,
  target = ZERO,
  paid = ZERO,
}: Values): 'reached' | 'onTrack' | 'underWay' | undefined {
  if (target === 0) return undefined;
  if (paid >= target) return 'reached';
  return amountDue > 0 ? 'underWay' : 'onTrack';
}

/** The messages about paying. `names` holds the filled placeholders of the copy. */
export function payingWording(
  kind: PayingKind,
  values: Values,
  names: Record<string, string>,
  { locale, currency }: { locale: Locale; currency: string },
): Wording {
  const t = payingTexts(locale);
  const { money, longDate } = formatsOf(locale, currency);
  const { amount = ZERO, payment, account, payee = payment?.recipient ?? '' } = values;
  const params = {
    ...names,
    payee,
    amount: money(amount),
    account: account?.name ?? '',
    before: account?.before ?? t('accountChanged.nothing'),
    after: account?.after ?? t('accountChanged.nothing'),
  };
  const status = kind === 'thanks' && statusOf(values);
  const through = kind === 'reminder' && payment?.paymentsInThrough;
  const paragraphs = [
    t(`${kind}.text`, params),
    status && t(`thanks.${status}`, params),
    payment && detailsOf(payment, locale),
    through && t('reminder.through', { date: longDate(through) }),
  ];
  return { topic: t(`${kind}.topic`, params), text: paragraphs.filter(Boolean).join('\n\n') };
}
