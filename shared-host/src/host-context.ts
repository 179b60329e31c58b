import type { Client, Session } from '@ajour/shared-auth/host';
import type { HostSettings, RegisteredRemote } from '@ajour/shared-domain/federation';
import { type ComponentType, createContext, use } from 'react';
import type { Remote } from './define-remote';

/** What the frame runs on. The shell and a standalone remote each supply their own. */
export interface Host {
  settings: HostSettings;
  remotes: readonly RegisteredRemote[];
  session: Session;
  client: Client;
  /** With `afresh`, nothing of an earlier, failed attempt is reused. */
  loadRemote(remote: RegisteredRemote, afresh: boolean): Promise<Remote>;
  /** Shown above every page. */
  Banner?: ComponentType | undefined;
  /** Shown on the dashboard before the remotes' cards. Like them, it can add figures and things to do. */
  DashboardIntro?: ComponentType | undefined;
}

export const HostContext = createContext<Host | undefined>(undefined);

export function useHost(): Host {
  const host = use(HostContext);
  if (!host) throw new Error('This must be rendered inside a host');
  return host;
}

export function useSettings(): HostSettings {
  return useHost().settings;
}
