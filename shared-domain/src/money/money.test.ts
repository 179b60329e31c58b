import fc from 'fast-check';
import {
  divideHalfUp,
  fromAmount,
  hasAtMostTwoDecimals,
  meanPercentage,
  money,
  percentage,
  ratio,
  shareRoundedUp,
  sumAmounts,
  toAmount,
} from '.';

const SEEDED = { seed: 1, numRuns: 300 };
const units = fc.integer({ min: -99_999_999_999, max: 99_999_999_999 });

test('every amount survives the wire exactly', () => {
  fc.assert(
    fc.property(units, (value) => fromAmount(JSON.parse(JSON.stringify(toAmount(money(value))))) === value),
    SEEDED,
  );
});

test('a third decimal is never taken for an amount', () => {
  fc.assert(
    fc.property(
      units,
      fc.integer({ min: 1, max: 9 }),
      (value, digit) => !hasAtMostTwoDecimals(Number(`${(value / 100).toFixed(2)}${digit}`)),
    ),
    SEEDED,
  );
  expect(() => fromAmount(1.005)).toThrow('more than 2 decimals');
});

test('amounts add up as whole minor units do', () => {
  const isExact = (values: number[]) =>
    sumAmounts(values.map((value) => value / 100)) ===
    Number(values.reduce((total, value) => total + BigInt(value), 0n)) / 100;
  fc.assert(fc.property(fc.array(units), isExact), SEEDED);
});

test('a quotient is the nearest whole number, with halves away from zero', () => {
  const isNearest = (dividend: bigint, divisor: bigint) => {
    const twiceTheError = 2n * (divideHalfUp(dividend, divisor) * divisor - dividend) * (dividend < 0n ? -1n : 1n);
    return -divisor < twiceTheError && twiceTheError <= divisor;
  };
  fc.assert(fc.property(fc.bigInt(-1000n, 1000n), fc.bigInt(1n, 20n), isNearest), SEEDED);
});

test('a share is the least amount that covers it', () => {
  const isLeast = (value: number, parts: number) => {
    const share = shareRoundedUp(money(value), { parts, of: 12 });
    return share * 12 >= value * parts && (share - 1) * 12 < value * parts;
  };
  fc.assert(fc.property(units.map(Math.abs), fc.integer({ min: 1, max: 12 }), isLeast), SEEDED);
});

test('percentages are rounded once, and nothing gives no NaN', () => {
  expect([percentage(1005, 100_000), percentage(200, 0), meanPercentage([])]).toEqual([1.01, 0, null]);
  // Rounded first, these would be 0.00 and 0.01, whose mean rounds to 0.01.
  expect(meanPercentage([ratio(1, 100_000), ratio(5, 100_000)])).toBe(0);
});
