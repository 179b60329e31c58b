import type { Session, SessionState } from '@ajour/shared-auth/host';
import { useSelections } from '../selections';
import { selectionsFrom } from './stored-selections';

const PREFIX = 'ajour.state.';
const SAVE_DELAY_MS = 1000;

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? '{}');
  } catch {
    return {};
  }
}

export function clearStoredState(except?: string): void {
  for (const key of Object.keys(localStorage))
    if (key.startsWith(PREFIX) && key !== except) localStorage.removeItem(key);
}

/** Restores the signed-in user's selections, and saves them at most once a second. Rows are never stored. */
export function persistSelections({ useState }: Pick<Session, 'useState'>): void {
  let key: string | undefined;
  let timer: number | undefined;

  function save(): void {
    if (timer === undefined) return;
    window.clearTimeout(timer);
    timer = undefined;
    try {
      if (key) localStorage.setItem(key, JSON.stringify({ version: 1, ...useSelections.getState() }));
    } catch {
      // With storage full or forbidden, the selections last for this visit.
    }
  }

  function follow(session: SessionState): void {
    // Dropping the key first keeps a save that is still waiting from outliving a logout.
    key = undefined;
    if (session.status === 'signedOut') clearStoredState();
    if (session.status !== 'signedIn') return;
    clearStoredState(PREFIX + session.subject);
    useSelections.setState(selectionsFrom(read(PREFIX + session.subject)), true);
    key = PREFIX + session.subject;
  }

  follow(useState.getState());
  useState.subscribe(follow);
  useSelections.subscribe(() => {
    timer ??= window.setTimeout(save, SAVE_DELAY_MS);
  });
  window.addEventListener('pagehide', save);
}
