import fc from 'fast-check';
import { money, sum } from '../money';
import { shareAmong } from './sharing';

const worked = (...minutes: number[]) => minutes.map((each) => ({ minutes: each }));

test('what rounding leaves over goes to whoever lost most by it, and then to the first', () => {
  expect(shareAmong(money(10_000), 'equally', worked(60, 300, 5))).toEqual([3334, 3333, 3333]);
  expect(shareAmong(money(10_000), 'hours', worked(60, 120))).toEqual([3333, 6667]);
});

test('shares add up to the amount, and each is within a minor unit of the exact one', () => {
  const minutes = fc.array(fc.integer({ min: 1, max: 6000 }), { minLength: 1, maxLength: 60 });
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 99_999_999_999 }), minutes, (amount, each) => {
      const shares = shareAmong(money(amount), 'hours', worked(...each));
      const whole = each.reduce((total, own) => total + own);
      expect(sum(shares)).toBe(amount);
      for (const [at, share] of shares.entries()) expect(Math.abs(share - (amount * each[at]) / whole)).toBeLessThan(1);
    }),
    { seed: 22 },
  );
});
