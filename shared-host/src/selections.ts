import { useProfile } from '@ajour/shared-auth';
import { team } from '@ajour/shared-domain/access';
import { LOCALES } from '@ajour/shared-domain/languages';
import { useCallback } from 'react';
import * as z from 'zod';
import { create } from 'zustand';

/** Each field falls back alone, so that state from another release, or a damaged one, keeps what it can. */
export const selectionsSchema = z.object({
  teamId: z.int().positive().optional().catch(undefined),
  teams: z.array(team).catch([]),
  locale: z.enum(LOCALES).optional().catch(undefined),
  /** The chosen club, seasons and the like, by team id and name. */
  choices: z.record(z.string(), z.int()).catch({}),
  tables: z.record(z.string(), z.object({ limit: z.int().optional(), sort: z.string().optional() })).catch({}),
  /** The last paths visited, newest first. */
  history: z.array(z.string()).catch([]),
});
export type Selections = z.infer<typeof selectionsSchema>;

export const useSelections = create<Selections>(() => selectionsSchema.parse({}));

/** An id that the user has chosen, such as `club` or `clubSeason`. It is remembered per team. */
export function useChoice(name: string): [number | undefined, (id: number) => void] {
  const key = `${useProfile().teamId}.${name}`;
  const choose = useCallback(
    (id: number) => useSelections.setState(({ choices }) => ({ choices: { ...choices, [key]: id } })),
    [key],
  );
  return [useSelections(({ choices }) => choices[key]), choose];
}
