import fc from 'fast-check';
import { addDays, monthEnds } from '../dates';
import { fromAmount, money, sum } from '../money';
import { dueIn, monthlyAmount } from './shares';

const year = { from: '2025-01-01', to: '2025-12-31' };

test('12,000 for 2025 gives 3,000 for January to March', () => {
  const target = { ...year, amount: fromAmount(12_000) };
  expect(dueIn(target, { from: '2025-01-01', to: '2025-03-31' })).toBe(fromAmount(3000));
  expect(dueIn(target, { from: '2025-01-01', to: '2025-03-30' })).toBe(fromAmount(2000));
  expect(dueIn(target, { from: '2024-01-01', to: '2024-12-31' })).toBe(0);
  expect(dueIn(target, { from: '2026-01-01', to: '2026-12-31' })).toBe(0);
});

test('every month that is touched has a share, the running sum is rounded up, and the last falls on the end date', () => {
  const target = { from: '2024-01-31', to: '2024-03-01', amount: fromAmount(100) };
  const onDay = (day: string) => dueIn(target, { from: day, to: day });
  expect(['2024-01-31', '2024-02-28', '2024-02-29', '2024-03-01', '2024-03-31'].map(onDay)).toEqual([
    3334, 0, 3333, 3333, 0,
  ]);
  expect(monthlyAmount(target)).toBe(3333);
});

const targets = fc
  .record({ start: fc.nat(2000), days: fc.nat(1500), units: fc.integer({ min: 0, max: 99_999_999_999 }) })
  .map(({ start, days, units }) => {
    const from = addDays('2022-01-01', start);
    return { from, to: addDays(from, days), days, amount: money(units) };
  });

test("a target's shares over any split of its period add up to the target, and none is negative", () => {
  fc.assert(
    fc.property(targets, fc.array(fc.nat(), { maxLength: 20 }), (target, cuts) => {
      const starts = [...new Set([0, ...cuts.map((cut) => cut % (target.days + 1))])].sort((one, other) => one - other);
      const shares = starts.map((start, index) =>
        dueIn(target, {
          from: addDays(target.from, start),
          to: addDays(target.from, (starts[index + 1] ?? target.days + 1) - 1),
        }),
      );
      expect(sum(shares)).toBe(target.amount);
      expect(Math.min(...shares)).toBeGreaterThanOrEqual(0);
    }),
  );
});

test('the whole target falls due on its month ends, in shares within one minor unit of the monthly amount', () => {
  fc.assert(
    fc.property(targets, (target) => {
      const shares = monthEnds(target).map((day) => dueIn(target, { from: day, to: day }));
      expect(sum(shares)).toBe(target.amount);
      for (const share of shares) expect(Math.abs(share - monthlyAmount(target))).toBeLessThanOrEqual(1);
    }),
  );
});
