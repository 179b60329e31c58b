import { useProfile } from '@ajour/shared-auth';
import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { SwitchState } from './frame/wanted-team';

/**
 * Makes the team of a page's record the current one, as after a reload or a pasted link. It is true while that team
 * is not current yet, and the page must then show nothing of the record. A team without a role of the user's is not followed.
 */
export function useSwitchToTeamOf(record: { teamId: number | null } | undefined): boolean {
  const { teamId: current, roles } = useProfile();
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const teamId = record?.teamId ?? current;
  const wanted = teamId !== current && roles.some((role) => [null, teamId].includes(role.teamId)) ? teamId : null;

  useEffect(() => {
    if (wanted === null) return;
    const state: SwitchState = { switchToTeam: wanted };
    void navigate({ pathname, search }, { state, replace: true });
  }, [wanted, pathname, search, navigate]);
  return wanted !== null;
}
