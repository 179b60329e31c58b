import * as z from 'zod';
import { because, defineCall, field, noOutput, type Problem } from '../api';
import { isWithinLongestSeason, overlappingSeasonProblems, seasonTooLong } from '../ledger';
import { churchLedger, churchReading } from './church-ledger';
import { type DateRange, rangePeriod, startsFirst } from './date-range';

export const localSeason = z.object({
  id: field.id,
  teamId: field.id,
  name: z.string(),
  startDateTimeLocal: z.string(),
  endDateTimeLocal: z.string(),
  version: z.int(),
});
export type LocalSeason = z.input<typeof localSeason>;

export function localSeasonProblems(
  season: DateRange & { id?: number | undefined },
  seasons: readonly LocalSeason[],
): Problem[] {
  return overlappingSeasonProblems(
    { ...season, ...rangePeriod(season) },
    seasons.map((other) => ({ ...other, ...rangePeriod(other) })),
    ['startDateTimeLocal', 'endDateTimeLocal'],
  );
}

const seasonFields = z
  .object({ name: field.name, startDateTimeLocal: field.date, endDateTimeLocal: field.date })
  .refine(startsFirst, because('startAfterEnd', 'startDateTimeLocal'))
  .refine(startsFirst, because('startAfterEnd', 'endDateTimeLocal'))
  .refine((season) => isWithinLongestSeason(rangePeriod(season)), seasonTooLong('endDateTimeLocal'));

export const listLocalSeasons = defineCall({
  ...churchReading,
  method: 'GET',
  path: '/api/LocalSeasons/Team/{teamId}',
  summary: "A team's local seasons, newest first",
  input: z.object({ teamId: field.id }),
  output: z.array(localSeason),
});

export const createLocalSeason = defineCall({
  ...churchLedger,
  method: 'POST',
  path: '/api/LocalSeasons',
  summary: 'Create a local season that overlaps no other',
  input: seasonFields.safeExtend({ teamId: field.id }),
  output: localSeason,
});

export const updateLocalSeason = defineCall({
  ...churchLedger,
  method: 'PUT',
  path: '/api/LocalSeasons',
  summary: 'Change a local season',
  input: seasonFields.safeExtend({ id: field.id, version: field.version }),
  output: localSeason,
});

export const deleteLocalSeason = defineCall({
  ...churchLedger,
  method: 'DELETE',
  path: '/api/LocalSeasons/{id}',
  summary: 'Delete a local season. It only names a range, so no target or contribution changes',
  input: z.object({ id: field.id }),
  output: noOutput,
});
