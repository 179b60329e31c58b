import type { IsoDate, Period } from '@ajour/shared-domain/dates';
import type { Locale } from '@ajour/shared-domain/languages';
import {
  type AmountPlaceholder,
  fillPlaceholders,
  type MessageKind,
  PERSON_PLACEHOLDERS,
  usesAny,
  type Wording,
} from '@ajour/shared-domain/messages';
import { type Money, toAmount, ZERO } from '@ajour/shared-domain/money';
import { formatsOf, translatorOf } from '#platform/wording';
import { type Copy, isConfidential } from './copies';
import en from './locales/en.json';
import { isPayingKind, type PayingValues, payingTexts, payingWording } from './payment-wording';

export const messageTexts = translatorOf(en, (language) => import(`./locales/${language}.json`));

/** What a copy says besides names. */
export type Values = Partial<Record<AmountPlaceholder, Money>> &
  PayingValues & {
    /** The amounts are those of both spouses together. */
    isShared?: boolean;
    activity?: { id: number; name: string; date: IsoDate };
    /** The totals, to the church and to clubs, tell whether the same statement has been sent before. */
    statement?: Period & { teamId: number; withClubs: boolean; totals: Money[] };
  };

type Worded = Pick<
  Copy,
  | 'kind'
  | 'topic'
  | 'text'
  | 'values'
  | 'currency'
  | 'readerFirstName'
  | 'aboutName'
  | 'aboutFirstName'
  | 'memberNumber'
> &
  Partial<Pick<Copy, 'senderName'>>;

const valuesOf = (copy: Pick<Copy, 'values'>): Values => JSON.parse(copy.values) as Values;

export function wordingOf(copy: Worded, locale: Locale): Wording {
  if (copy.kind === 'accountLink') return summaryOf(copy, locale);
  const currency = copy.currency ?? 'XXX';
  const { money, longDate } = formatsOf(locale, currency);
  const values = valuesOf(copy);
  const { amountDue = ZERO, target = ZERO, paid = ZERO, proposed = ZERO, activity, isShared } = values;
  const filling = {
    recipient: copy.readerFirstName,
    name: copy.aboutName,
    firstName: copy.aboutFirstName,
    memberNumber: copy.memberNumber ?? '–',
    amountDue: money(amountDue),
    target: money(target),
    paid: money(paid),
    proposed: money(proposed),
  };
  const t = messageTexts(locale);
  const withNote = ({ topic, text }: Wording): Wording => ({
    topic,
    text: isShared ? `${text}\n\n${t('shared')}` : text,
  });
  if (copy.kind === 'written')
    return withNote({ topic: fillPlaceholders(copy.topic, filling), text: fillPlaceholders(copy.text, filling) });
  if (isPayingKind(copy.kind))
    return withNote(
      payingWording(copy.kind, values, { ...filling, sender: copy.senderName ?? 'Ajour' }, { locale, currency }),
    );

  const period = values.statement ? `${longDate(values.statement.from)} – ${longDate(values.statement.to)}` : '';
  const params = { ...filling, period, activity: activity?.name ?? '', date: activity ? longDate(activity.date) : '' };
  return { topic: t(`${copy.kind}.topic`, params), text: t(`${copy.kind}.text`, params) };
}

/** A message as the history lists it, filled in for nobody. */
export function summaryOf({ kind, topic, text }: Wording & { kind: MessageKind }, locale: Locale): Wording {
  if (isPayingKind(kind)) return { topic: payingTexts(locale)(`kinds.${kind}`), text: '' };
  return kind === 'written' ? { topic, text } : { topic: messageTexts(locale)(`kinds.${kind}`), text: '' };
}

/** The screen on which the reader can act. */
export function linkOf(copy: Pick<Copy, 'aboutId' | 'values' | 'visibleTo'>): string | null {
  const { activity, payment, amount } = valuesOf(copy);
  if (valuesOf(copy).statement) return null;
  if (activity) return `/activities/${activity.id}`;
  if (payment) {
    const more = [payment.fundId && `&fund=${payment.fundId}`, amount && `&amount=${toAmount(amount)}`];
    return `/me?pay=${payment.ledger}&for=${copy.aboutId}${more.filter(Boolean).join('')}`;
  }
  return isConfidential(copy.visibleTo) ? '/me' : null;
}

/** Whether a message is about each person, and not the same for everyone. */
export function isPersonal(message: Pick<Copy, 'kind' | 'topic' | 'text' | 'visibleTo'>): boolean {
  return message.kind !== 'written' || isConfidential(message.visibleTo) || usesAny(PERSON_PLACEHOLDERS, message);
}

/** The child that a guardian's copy is about. */
export function childOf(copy: Copy): string | null {
  return copy.aboutId !== copy.personId && isPersonal(copy) ? copy.aboutName : null;
}

export function footerOf(copy: Copy, locale: Locale): string {
  const name = childOf(copy);
  const from = [copy.kind === 'written' && copy.senderName, copy.teamName].filter(Boolean).join(', ');
  const t = messageTexts(locale);
  const cannotAnswer = copy.loginName === null && ['proposal', 'approvalRequest', 'acceptReminder'].includes(copy.kind);
  return [from, name && t('asGuardian', { name }), cannotAnswer && t('answerWithoutLogin')].filter(Boolean).join('\n');
}
