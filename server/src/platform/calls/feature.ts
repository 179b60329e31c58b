import type { FastifyInstance } from 'fastify';
import type { Route } from './route';
import type { Services } from './services';

/** Work that every running server does at start and then at intervals. It must be safe when two do it at once. */
export interface Chore {
  name: string;
  everyMs: number;
  /** Whether this round is so much work that it runs in a thread, where it holds up nobody's reads. */
  isHeavy?(services: Services): Promise<boolean>;
  run(services: Services, signal: AbortSignal): Promise<void>;
}

/**
 * What one part of the server declares of itself. `app/features.ts` lists them all. A layer that lets features plug
 * into it adds its own fields to this interface, as `core/ledger` adds `ledger`.
 */
export interface Feature {
  routes: readonly Route[];
  chores?: readonly Chore[];
  /** Serves what is no declared call, such as a page without sign-in. It gets a Fastify scope of its own. */
  serve?(scope: FastifyInstance, services: Services): void | Promise<void>;
}
