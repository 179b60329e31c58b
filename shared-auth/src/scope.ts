import type { Profile } from '@ajour/shared-domain/access';
import { createContext, use } from 'react';
import type { Client } from './client';

/** Who is signed in and which team is current. A call carries the team that its screen was drawn for. */
export interface Scope {
  client: Client;
  /** Absent on the public pages. */
  profile?: Profile | undefined;
}

export const ScopeContext = createContext<Scope | undefined>(undefined);

export function useScope(): Scope {
  const scope = use(ScopeContext);
  if (!scope) throw new Error('This must be rendered inside a host');
  return scope;
}
