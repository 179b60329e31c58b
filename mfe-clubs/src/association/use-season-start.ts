import { useApi } from '@ajour/shared-auth';
import { type StartedTeam, startSeason, type TeamStart } from '@ajour/shared-domain/association';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';

export interface Outcome {
  team: TeamStart;
  started?: StartedTeam;
  error?: unknown;
}

export interface SeasonStart {
  /** One for each team that the last run has got to. */
  outcomes: Outcome[];
  /** How many teams there are in the run that is under way. */
  running: number | undefined;
  start(teams: readonly TeamStart[], isAnnounced: boolean): Promise<void>;
}

/** Starts one team after another, whatever becomes of each. Starting a team again adds nothing, so a retry is safe. */
export function useSeasonStart(clubSeasonId: number): SeasonStart {
  const api = useApi();
  const queries = useQueryClient();
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  const [running, setRunning] = useState<number>();

  async function start(teams: readonly TeamStart[], isAnnounced: boolean): Promise<void> {
    setOutcomes([]);
    setRunning(teams.length);
    for (const team of teams) {
      const input = { teamId: team.teamId, clubSeasonId, isAnnounced, shownTotal: team.totalProposed };
      const outcome = await api(startSeason, input).then(
        (started) => ({ team, started }),
        (error: unknown) => ({ team, error }),
      );
      setOutcomes((earlier) => [...earlier, outcome]);
    }
    // Once for the whole run, since the preview is worked out for every team each time.
    void queries.invalidateQueries();
    setRunning(undefined);
  }

  return { outcomes, running, start };
}
