import fc from 'fast-check';
import { addDays } from '../dates';
import { money } from '../money';
import { dueOn, milestonesOf, score, withStatuses } from '.';

const SEEDED = { seed: 1, numRuns: 200 };
const milestones = milestonesOf({
  startDateLocal: '2025-01-01',
  endDateLocal: '2025-12-31',
  endTargetDateTimeLocal: '2025-10-20',
});
const amount = fc.oneof(fc.constant(0), fc.nat(5_000_000)).map(money);
const day = fc.nat(400).map((days) => addDays('2024-12-15', days));

/** Neighbours in the list are married where the second says so. */
const club = fc
  .array(fc.record({ target: amount, paid: amount, isMarried: fc.boolean() }), { maxLength: 12 })
  .map((people) =>
    people.map(({ target, paid }, index) => ({
      personId: index,
      target,
      paid,
      mayCount: true,
      partnerId: people[index | 1]?.isMarried ? index ^ 1 : null,
    })),
  );

test('what is due never falls, starts at nothing and ends at the target', () => {
  fc.assert(
    fc.property(amount, day, (target, date) => {
      expect(dueOn(date, target, milestones)).toBeLessThanOrEqual(dueOn(addDays(date, 1), target, milestones));
      expect([dueOn('2025-01-31', target, milestones), dueOn('2025-10-21', target, milestones)]).toEqual([0, target]);
    }),
    SEEDED,
  );
});

test('scores are within their bounds, whatever the order, and null only when nobody is counted', () => {
  fc.assert(
    fc.property(club, day, (balances, date) => {
      const scores = (list: typeof balances) =>
        ([0, 1, 2] as const).map((mode) => score(withStatuses(list, milestones, date), mode));
      const [cut, uncut, onTrack] = scores(balances);
      expect(scores(balances.toReversed())).toEqual([cut, uncut, onTrack]);
      expect(cut === null).toBe(balances.every(({ target }) => target === 0));
      expect(cut >= 0 && cut <= Math.min(100, uncut) && onTrack >= 0 && onTrack <= 100).toBe(true);
    }),
    SEEDED,
  );
});

test('spouses always stand the same, and a payment never lowers a score', () => {
  fc.assert(
    fc.property(club, day, amount, (balances, date, extra) => {
      const before = withStatuses(balances, milestones, date);
      for (const { partnerId, status, isOnTrack } of before)
        expect(before[partnerId] ?? { status, isOnTrack }).toMatchObject({ status, isOnTrack });
      const after = withStatuses(
        balances.map((balance, index) => (index === 0 ? { ...balance, paid: money(balance.paid + extra) } : balance)),
        milestones,
        date,
      );
      for (const mode of [0, 1, 2] as const)
        expect(score(after, mode) ?? 0).toBeGreaterThanOrEqual(score(before, mode) ?? 0);
    }),
    SEEDED,
  );
});
