import { useEffect, useState } from 'react';
import { useLocation, useNavigate, useNavigationType, useParams } from 'react-router-dom';
import { useSelections } from '../selections';

export interface SwitchState {
  switchToTeam?: number;
}

export function teamInAddress(param: string | undefined): number | undefined {
  return Number(/^\d{1,9}$/.exec(param ?? '')?.[0]) || undefined;
}

/** An address with an id in it names a record, which belongs to one team. */
function useNamesRecord(): boolean {
  return Object.keys(useParams()).length > 0;
}

/** A switch is a navigation, so a form with unsaved changes asks first, as it does for a link. */
export function useSwitchTeam(): (teamId: number) => void {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const namesRecord = useNamesRecord();
  return (teamId) => {
    const state: SwitchState = { switchToTeam: teamId };
    // A filter by id names something of the team that is being left.
    const kept = new URLSearchParams([...new URLSearchParams(search)].filter(([name]) => !/Ids?$/.test(name)));
    void navigate(namesRecord ? '/dashboard' : { pathname, search: String(kept) }, { state, replace: !namesRecord });
  };
}

/**
 * The team to show: the one in the address, the one just switched to, the one that a record was shown under when
 * Back or Forward returns to it, or else the one chosen last.
 */
export function useWantedTeam(): number | undefined {
  const { key, pathname, state } = useLocation();
  // Entries that the browser makes by itself all have the same key.
  const visit = `${key} ${pathname}`;
  const isReturn = useNavigationType() === 'POP';
  const namesRecord = useNamesRecord();
  const chosen = useSelections((selections) => selections.teamId);
  const [teamOfVisit] = useState(() => new Map<string, number>());
  const asked = isReturn ? teamOfVisit.get(visit) : (state as SwitchState | null)?.switchToTeam;
  const wanted = teamInAddress(useParams().teamId) ?? asked ?? chosen;

  useEffect(() => {
    if (asked) useSelections.setState({ teamId: asked });
  }, [asked]);
  useEffect(() => {
    if (namesRecord && wanted) teamOfVisit.set(visit, wanted);
  }, [visit, namesRecord, wanted, teamOfVisit]);
  return wanted;
}
