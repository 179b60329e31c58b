import type { HouseholdSummary } from '@ajour/shared-domain/clubs';
import { availableUnder, savedDraft, updateOf, withMode, withOverride } from './draft';

const household = (personId: number, spouseId: number | null = null) =>
  ({ personId, spouseId, totalTargetAmount: 1000.01, totalTransactionsSum: 600 }) as HouseholdSummary;
const households = [household(1, 2), household(3), household(4)];
const saved = savedDraft(
  { clubId: 7, clubSeasonId: 8, isSaved: true, version: 3, minContributionPercentage: 100 },
  [{ userId: 2, minContributionPercentage: 50 }],
  households,
);

test('saving sends only those who differ from the club, once for each spouse, with the version that was seen', () => {
  const same = withOverride(saved, 3, { mode: 'percentage', value: 100 });
  const emptied = withOverride(same, 4, { mode: 'percentage', value: null });
  expect(updateOf(emptied, households)).toMatchObject({
    clubSettings: { clubId: 7, version: 3, minContributionPercentage: 100, capAmount: null },
    userClubSettings: [
      { userId: 1, minContributionPercentage: 50 },
      { userId: 2, minContributionPercentage: 50 },
    ],
  });
});

test('a new mode starts from its own default, without overrides', () => {
  expect(availableUnder(saved, households[0])).toBe(100);
  const capped = withMode(saved, 'amount');
  expect(updateOf(capped, households)).toMatchObject({ clubSettings: { capAmount: 0 }, userClubSettings: [] });
  expect(availableUnder(capped, households[0])).toBe(600);
  expect(withMode(capped, 'percentage').club.value).toBe(100);
});

test.each([Number.NaN, 1.005])('%d gives no figure', (value) => {
  expect(availableUnder(withOverride(saved, 3, { mode: 'amount', value }), households[1])).toBeNull();
});
