import {
  addClubTransaction,
  createClubSeason,
  getMemberStatusReport,
  getSeasonSummary,
  type TransitionSetting,
  updateClubSettings,
} from '@ajour/shared-domain/clubs';
import { workedExample } from './sample-club';

export function seasonOf(year: number) {
  return {
    name: String(year),
    startDateLocal: `${year}-01-01`,
    endDateLocal: `${year}-12-31`,
    endTargetDateTimeLocal: `${year}-10-31`,
  };
}

/** The worked example on 2025-11-15, with its transfers open at 100 percent: Anna has 5,000 to carry. */
export async function endingSeason() {
  const club = await workedExample({ today: '2025-11-15' });
  const { admin, clubId, inSeason, ids } = club;
  const next = await admin(createClubSeason, seasonOf(2026));
  const inNext = { clubId, clubSeasonId: next.id };
  const settings = (setting: TransitionSetting, overrides: Record<string, TransitionSetting> = {}) => ({
    clubSeasonId: inSeason.clubSeasonId,
    clubSettings: { clubId, ...setting },
    userClubSettings: Object.entries(overrides).map(([name, own]) => ({ userId: ids[name], ...own })),
  });
  await admin(updateClubSettings, settings({ minContributionPercentage: 100 }));

  const entry = (name: string, amount: number) => ({
    clubId,
    userId: ids[name],
    transactionDate: '2025-11-10',
    kind: amount < 0 ? ('refund' as const) : ('payment' as const),
    amount,
  });
  return {
    ...club,
    inNext,
    settings,
    entry,
    pay: (name: string, amount: number) => admin(addClubTransaction, entry(name, amount)),
    /** The input of a transfer or its undoing. */
    of: (name: string, amount = 0) => ({ ...inSeason, personId: ids[name], amount }),
    household: async (name: string) =>
      (await admin(getSeasonSummary, inSeason)).find((row) => [row.personId, row.spouseId].includes(ids[name])),
    /** What each person has carried into a club's next season, by first name. */
    carriedIn: async (toClubId = clubId) =>
      Object.fromEntries(
        (await admin(getMemberStatusReport, { ...inNext, clubId: toClubId }))
          .filter(({ carriedInAmount }) => carriedInAmount > 0)
          .map(({ name, carriedInAmount }) => [name.split(' ')[0], carriedInAmount]),
      ),
  };
}
