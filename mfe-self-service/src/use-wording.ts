import type { OwnAccount } from '@ajour/shared-domain/self-service';
import { useFormat } from '@ajour/shared-ui';
import { useT } from './texts';

interface Wording {
  /** Without decimals where there are none. */
  money(amount: number): string;
  /** Without the year where it is this one. */
  day(date: string): string;
  period(period: { from: string; to: string }): string;
  /** What an amount comes to each month, in whole units. Nothing for one that is paid at once. */
  monthly(amount: number, months: number): string | undefined;
  /** Whom to ask: the contact that is set, or else the ledger's administrator. */
  contact(of: Pick<OwnAccount, 'ledger' | 'contact'>): string;
}

/** The short forms that suit a phone. */
export function useWording(): Wording {
  const t = useT();
  const format = useFormat();
  const { currency, today } = format;
  const money = (amount: number): string =>
    Number.isInteger(amount)
      ? format.number(amount, { style: 'currency', currency, maximumFractionDigits: 0 })
      : format.money(amount);
  return {
    money,
    monthly: (amount, months) =>
      amount > 0 && months > 1
        ? t('proposal.monthly', { amount: money(Math.ceil(amount / months)), count: months })
        : undefined,
    day: (date) =>
      format.date(date, {
        day: 'numeric',
        month: 'long',
        year: date.startsWith(today.slice(0, 4)) ? undefined : 'numeric',
      }),
    period: ({ from, to }) => `${format.date(from)} – ${format.date(to)}`,
    contact: ({ ledger, contact }) => contact ?? t(`administrator.${ledger}`),
  };
}
