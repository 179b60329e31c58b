import { fromAmount, money, toAmount } from '../money';
import { ruleOf, transitionSetting } from './settings-calls';
import { availableForTransfer, splitByPaid } from './transition';

test.each([
  [10_000, 12_000, { minContributionPercentage: 100 }, 2000],
  [10_000, 12_000, { minContributionPercentage: 80 }, 4000],
  [10_000, 7000, { minContributionPercentage: 80 }, 0],
  [1000.01, 600, { minContributionPercentage: 50 }, 100],
  [10_000, 12_000, { capAmount: 8000 }, 4000],
  [10_000, 12_000, { capAmount: 15_000 }, 2000],
  [10_000, 12_000, { capAmount: 0 }, 12_000],
  [0, 300, { minContributionPercentage: 100 }, 300],
  [10_000, 12_000, { zeroTransition: true, capAmount: 0 }, 0],
  [10_000, -50, { capAmount: 0 }, 0],
])('a target of %d with %d paid, under %j, leaves %d available', (target, paid, setting, available) => {
  const amounts = { target: fromAmount(target), paid: fromAmount(paid) };
  expect(toAmount(availableForTransfer(amounts, ruleOf(transitionSetting.parse(setting))))).toBe(available);
});

test.each([
  [100, [100, 200], [34, 66]],
  [100, [0, 200], [0, 100]],
  [100, [300, -50], [100, 0]],
  [0, [0, 0], [0, 0]],
  [99_999_999_999, [99_999_999_999, 99_999_999_999], [50_000_000_000, 49_999_999_999]],
])('%d is split by %j into %j', (amount, paid, shares) => {
  expect(splitByPaid(money(amount), paid.map(money))).toEqual(shares);
});
