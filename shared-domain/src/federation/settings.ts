import type { ApiFamily } from '../api';

export type StoreState = 'empty' | 'demo' | 'live';

/** What `settings.json` holds. A host reads it at start, so that one build runs anywhere. */
export interface HostSettings {
  apis: Record<ApiFamily, string>;
  registryUrl: string;
  oidc: { authority: string; clientId: string; scope: string; audience?: string | undefined; isExternal: boolean };
  state: StoreState;
  /** The feature flags that are on. */
  features: string[];
  /** Whether QA may point a remote at another release in their own browser. */
  allowOverrides: boolean;
  /** The other origins that may serve a remote. */
  allowedOrigins: string[];
  supportEmail?: string | undefined;
  analytics?: { id: string; url: string } | undefined;
}
