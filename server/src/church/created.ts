import type { Context } from '../calls/context';
import type { Created } from './tables';

export function createdBy({ actor, now }: Context): Created {
  return { createdById: actor.personId, createdAt: now.toISOString() };
}
