import { useProfile } from '@ajour/shared-auth';
import type { Team } from '@ajour/shared-domain/access';
import type { Locale } from '@ajour/shared-domain/languages';
import type { TableSettings } from '@ajour/shared-ui';
import { useCallback } from 'react';
import { create } from 'zustand';

export interface Selections {
  teamId?: number | undefined;
  teams: Team[];
  locale?: Locale | undefined;
  /** The chosen club, seasons and the like, by team id and name. */
  choices: Record<string, number>;
  tables: Record<string, TableSettings>;
  /** The last paths visited, newest first. */
  history: string[];
}

export const useSelections = create<Selections>(() => ({ teams: [], choices: {}, tables: {}, history: [] }));

/** An id that the user has chosen, such as `club` or `clubSeason`. It is remembered per team. */
export function useChoice(name: string): [number | undefined, (id: number) => void] {
  const key = `${useProfile().teamId}.${name}`;
  const choose = useCallback(
    (id: number) => useSelections.setState(({ choices }) => ({ choices: { ...choices, [key]: id } })),
    [key],
  );
  return [useSelections(({ choices }) => choices[key]), choose];
}
