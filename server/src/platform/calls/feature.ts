import type { Route } from './route';

/**
 * What one part of the server declares of itself. `app/features.ts` lists them all. A layer that lets features plug
 * into it adds its own fields to this interface, as `core/ledger` adds `ledger`.
 */
export interface Feature {
  routes: readonly Route[];
}
