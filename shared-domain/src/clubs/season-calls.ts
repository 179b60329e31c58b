import * as z from 'zod';
import { because, defineCall, field, noInput, noOutput, type Problem } from '../api';
import { isWithinLongestSeason, overlappingSeasonProblems, seasonTooLong } from '../ledger';
import { type SeasonDates, seasonPeriod } from './milestones';

const ownMilestones = z.array(z.object({ date: field.date, percentage: field.percentage })).max(60);

export const clubSeason = z.object({
  id: field.id,
  name: z.string(),
  startDateLocal: z.string(),
  endDateLocal: z.string(),
  endTargetDateTimeLocal: z.string(),
  /** Empty where the monthly ones hold. The server keeps them as JSON. */
  milestones: z.codec(ownMilestones, z.string(), {
    decode: (milestones) => JSON.stringify(milestones),
    encode: (json) => JSON.parse(json),
  }),
  isArchived: field.flag,
  version: z.int(),
});
export type ClubSeason = z.input<typeof clubSeason>;

const startsFirst = (season: SeasonDates): boolean => season.startDateLocal <= season.endDateLocal;

const seasonFields = z
  .object({
    name: field.name,
    startDateLocal: field.date,
    endDateLocal: field.date,
    endTargetDateTimeLocal: field.date,
    milestones: ownMilestones.optional(),
  })
  .refine(startsFirst, because('startAfterEnd', 'startDateLocal'))
  .refine(startsFirst, because('startAfterEnd', 'endDateLocal'))
  .refine((season) => isWithinLongestSeason(seasonPeriod(season)), seasonTooLong('endDateLocal'))
  .refine(
    (season) => season.endTargetDateTimeLocal <= season.endDateLocal,
    because('endTargetAfterEnd', 'endTargetDateTimeLocal'),
  )
  .refine(
    (season) => season.endTargetDateTimeLocal >= season.startDateLocal,
    because('endTargetBeforeStart', 'endTargetDateTimeLocal'),
  );

/** Names the other seasons that share a day with this one, on both date fields. */
export function seasonOverlapProblems(
  season: SeasonDates & { id?: number | undefined },
  seasons: readonly (SeasonDates & { id: number; name: string })[],
): Problem[] {
  return overlappingSeasonProblems(
    { ...season, ...seasonPeriod(season) },
    seasons.map((other) => ({ ...other, ...seasonPeriod(other) })),
    ['startDateLocal', 'endDateLocal'],
  );
}

const seasons = { api: 'admin', access: ['association.manage'], modules: ['mfe-clubs'] } as const;

export const listClubSeasons = defineCall({
  ...seasons,
  access: ['team.view'],
  modules: 'all',
  method: 'GET',
  path: '/api/ClubSeasons',
  summary: "The association's club seasons, newest first",
  input: noInput,
  output: z.array(clubSeason),
});

export const createClubSeason = defineCall({
  ...seasons,
  modules: ['mfe-clubs', 'mfe-admin'],
  method: 'POST',
  path: '/api/ClubSeasons/Create',
  summary: 'Create a club season',
  input: seasonFields,
  output: clubSeason,
});

export const updateClubSeason = defineCall({
  ...seasons,
  method: 'PATCH',
  path: '/api/ClubSeasons/Update',
  summary: 'Change, archive or restore a club season',
  input: seasonFields.safeExtend({ id: field.id, isArchived: field.flag.optional(), version: field.version }),
  output: clubSeason,
});

export const deleteClubSeason = defineCall({
  ...seasons,
  method: 'DELETE',
  path: '/api/ClubSeasons',
  summary: 'Delete a club season that has no targets or money',
  input: z.object({ clubSeasonId: field.id }),
  output: noOutput,
});
