declare const minorUnits: unique symbol;

/** A whole number of minor units (øre, grosze, cents). The wire carries decimals instead. */
export type Money = number & { readonly [minorUnits]: true };

export function money(units: number): Money {
  if (!Number.isSafeInteger(units)) throw new RangeError(`${units} is not a whole number of minor units`);
  // Adding 0 turns -0 into 0.
  return (units + 0) as Money;
}

export const ZERO: Money = money(0);

/** The largest single amount, as a decimal. */
export const MAX_AMOUNT = 999_999_999.99;

export function hasAtMostTwoDecimals(amount: number): boolean {
  return Math.round(amount * 100) / 100 === amount;
}

export function fromAmount(amount: number): Money {
  if (!hasAtMostTwoDecimals(amount)) throw new RangeError(`${amount} has more than 2 decimals`);
  return money(Math.round(amount * 100));
}

export function toAmount(value: Money): number {
  return value / 100;
}

export function sum(values: Iterable<Money>): Money {
  let total = 0;
  for (const value of values) total += value;
  return money(total);
}

export function subtract(from: Money, value: Money): Money {
  return money(from - value);
}

/** Adds wire amounts without floating-point drift. */
export function sumAmounts(amounts: readonly number[]): number {
  return toAmount(sum(amounts.map(fromAmount)));
}
