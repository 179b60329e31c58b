import * as z from 'zod';
import { because, defineCall, field, noInput, type Problem } from '../api';
import { instantOf, readWallClock } from '../dates';

const withOffset = z.iso.datetime({ offset: true });
const OFFSET = /(Z|[+-]\d\d:\d\d)$/;

/** A time with `Z` or an offset is that very moment. Without one it is wall-clock time in the zone. */
function momentOf(text: string, timeZone: string): Date | null {
  const wallClock = readWallClock(text.replace(OFFSET, ''));
  const [offset] = OFFSET.exec(text) ?? [];
  if (wallClock === null) return null;
  if (offset === undefined) return instantOf(timeZone, wallClock);
  return withOffset.safeParse(wallClock + offset).success ? new Date(wallClock + offset) : null;
}

const moment = z
  .string()
  .refine((text) => momentOf(text, 'UTC') !== null, because('notADateTime'))
  .meta({ examples: ['2025-10-01T18:00:00Z'] });

const invisibilityInput = z
  .object({
    isActive: z.boolean(),
    from: moment.nullish(),
    to: moment.nullish(),
    isScoreLimited: z.boolean().optional(),
    message: field.text(500).nullish(),
    version: field.version,
  })
  .refine(({ isActive, from }) => !isActive || Boolean(from), because('required', 'from'))
  .refine(({ isActive, to }) => !isActive || Boolean(to), because('required', 'to'));

/** Moments in UTC, as ISO 8601. */
export interface HiddenPeriod {
  from: string | null;
  to: string | null;
}

export function hiddenPeriodOf({ from, to }: z.input<typeof invisibilityInput>, timeZone: string): HiddenPeriod {
  const inUtc = (text: string | null | undefined): string | null =>
    momentOf(text ?? '', timeZone)?.toISOString() ?? null;
  return { from: inUtc(from), to: inUtc(to) };
}

export function hiddenPeriodProblems({ from, to }: HiddenPeriod): Problem[] {
  return from && to && from > to ? ['from', 'to'].map((name) => ({ code: 'startAfterEnd', field: name })) : [];
}

const invisibility = z.object({
  /** Null, and with no version, until it is first saved. */
  id: field.id.nullable(),
  version: field.version,
  isActive: z.boolean(),
  from: z.string().nullable(),
  to: z.string().nullable(),
  isScoreLimited: z.boolean(),
  message: z.string().nullable(),
  /** Whether it holds at this moment. */
  isHidden: z.boolean(),
});
export type Invisibility = z.input<typeof invisibility>;

const setting = {
  api: 'admin',
  access: ['association.manage'],
  modules: ['mfe-leagues'],
  path: '/api/LeagueInvisibility',
  output: invisibility,
} as const;

export const getInvisibility = defineCall({
  ...setting,
  method: 'GET',
  summary: 'When standings are hidden, and what viewers are told',
  input: noInput,
});

export const saveInvisibility = defineCall({
  ...setting,
  method: 'POST',
  summary: "Set when standings are hidden. A time without an offset is in the current team's zone",
  input: invisibilityInput,
});
