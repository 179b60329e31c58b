import * as z from 'zod';
import { defineCall, field, type Problem } from '../api';
import { money } from '../money';
import { clubInSeason, clubLedger, clubReading } from './club-ledger';
import type { TransitionRule } from './transition';

/** A rule as the calls carry it. */
export const transitionSetting = z.object({
  minContributionPercentage: field.percentage.nullish(),
  capAmount: field.amount.nullish(),
  zeroTransition: z.boolean().nullish(),
});
export type TransitionSetting = z.input<typeof transitionSetting>;
type CheckedSetting = z.output<typeof transitionSetting>;

/** A setting holds one mode. Zero transition wins over whatever is sent with it. */
export function settingProblems(setting: CheckedSetting, name: string): Problem[] {
  const given = [setting.minContributionPercentage, setting.capAmount].filter((value) => typeof value === 'number');
  if (setting.zeroTransition || given.length === 1) return [];
  return [{ code: given.length === 0 ? 'transitionValueNeeded' : 'capAndPercentage', field: name }];
}

export function ruleOf({ minContributionPercentage, capAmount, zeroTransition }: CheckedSetting): TransitionRule {
  if (zeroTransition) return { mode: 'zero', value: 0 };
  if (typeof capAmount === 'number') return { mode: 'amount', value: capAmount };
  return { mode: 'percentage', value: Math.round((minContributionPercentage ?? 100) * 100) };
}

export function settingOf({ mode, value }: TransitionRule): CheckedSetting {
  return {
    minContributionPercentage: mode === 'percentage' ? value / 100 : null,
    capAmount: mode === 'amount' ? money(value) : null,
    zeroTransition: mode === 'zero',
  };
}

export const clubSettings = transitionSetting.extend({
  ...clubInSeason.shape,
  isSaved: z.boolean(),
  /** 0 until the settings are saved. It covers the overrides too. */
  version: z.int(),
});
export type ClubSettings = z.input<typeof clubSettings>;

export const getClubSettings = defineCall({
  ...clubReading,
  method: 'GET',
  path: '/api/ClubSettings/GetByClubId',
  summary: "A club's settings for the season's transition: 100 percent until others are saved",
  input: clubInSeason,
  output: clubSettings,
});

export const listClubMemberSettings = defineCall({
  ...clubReading,
  method: 'GET',
  path: '/api/ClubMemberSettings/GetForClub',
  summary: "The members' overrides of the club's settings, one for each spouse",
  input: clubInSeason,
  output: z.array(transitionSetting.extend({ ...clubInSeason.shape, id: field.id, userId: field.id })),
});

export const updateClubSettings = defineCall({
  ...clubLedger,
  method: 'PATCH',
  path: '/api/ClubSettings/Update',
  summary: "Save a club's settings. The overrides sent replace all those of households still pending",
  input: z.object({
    clubSeasonId: field.id,
    clubSettings: transitionSetting.extend({ clubId: field.id, version: field.idOrZero.optional() }),
    userClubSettings: z
      .array(transitionSetting.extend({ userId: field.id }))
      .max(10_000)
      .nullish(),
  }),
  output: clubSettings,
});
