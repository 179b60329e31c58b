import { type Money, money } from '@ajour/shared-domain/money';

// Ajour counts every currency in hundredths. Stripe does so too, but for these.
const IN_WHOLES = 'bif clp djf gnf jpy kmf krw mga pyg rwf vnd vuv xaf xof xpf'.split(' ');
const IN_THOUSANDTHS = 'bhd jod kwd omr tnd'.split(' ');
/** Stripe counts these in hundredths, and charges only whole amounts. */
const CHARGED_IN_WHOLES = ['isk', 'ugx'];

/** A fee in thousandths cannot be held exactly, so a team that counts in them cannot connect. */
export const isHeldExactly = (currency: string): boolean => !IN_THOUSANDTHS.includes(currency);

export function fromStripe(units: number, currency: string): Money {
  if (IN_WHOLES.includes(currency)) return money(units * 100);
  return money(isHeldExactly(currency) ? units : Math.round(units / 10));
}

export const isChargeable = (amount: Money, currency: string): boolean =>
  amount % 100 === 0 || ![...IN_WHOLES, ...CHARGED_IN_WHOLES].includes(currency);

export const toStripe = (amount: Money, currency: string): number =>
  IN_WHOLES.includes(currency) ? amount / 100 : amount;
