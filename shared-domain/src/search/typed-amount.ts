import { MAX_AMOUNT, type Money, money } from '../money';

const CURRENCY = 'kr\\.?|nok|sek|dkk|eur|pln|z[łl]|usd|gbp|chf|[€$£]';

/** A mark before three digits groups them, in any language, since money has at most two decimals. */
const AMOUNT = new RegExp(
  `(?<=^| )(?:(?:${CURRENCY}) ?)?[-−+]?` +
    `(?<whole>[1-9]\\d{0,2}(?:[ .,'’]\\d{3})+|[1-9]\\d*|0)(?:[.,](?:(?<cents>\\d{1,2})|[-–])?)?` +
    `(?: ?(?:${CURRENCY}))?(?= |$)`,
  'i',
);

/** The first amount in a text as people write it, such as `kr 1 250,50` or `1,250.50`, unsigned, and the words around it. */
export function typedAmount(typed: string): { amount: Money; rest: string } | undefined {
  const text = typed.replace(/\s+/g, ' ').trim();
  const { whole, cents = '' } = AMOUNT.exec(text)?.groups ?? {};
  const units = Number(whole?.replace(/\D/g, ''));
  if (!(units <= MAX_AMOUNT)) return undefined;
  return { amount: money(units * 100 + Number(cents.padEnd(2, '0'))), rest: text.replace(AMOUNT, '').trim() };
}
