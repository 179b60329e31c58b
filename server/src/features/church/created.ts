import type { Context } from '#platform/calls';
import type { Created } from './tables';

export function createdBy({ actor, now }: Context): Created {
  return { createdById: actor.personId, createdAt: now.toISOString() };
}
