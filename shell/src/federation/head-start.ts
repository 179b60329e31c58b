import { type RegisteredRemote, SUPPLIED_MODULES, type SuppliedModule } from '@ajour/shared-domain/federation';
import { preload } from 'react-dom';
import { SUPPLIED } from './supplied';

const SELDOM_NEEDED: SuppliedModule[] = ['@ajour/shared-ui/charts', '@ajour/shared-ui/export'];

/** Fetches at once what a remote would ask for over three round trips, during which the line would stand idle. */
export function giveHeadStart({ url, supplied = [] }: RegisteredRemote): void {
  preload(`${url}mf-manifest.json`, { as: 'fetch', crossOrigin: 'anonymous' });
  // In a remote that has tables, nearly every screen has one, and a form beside it.
  const hasTables = supplied.includes('@ajour/shared-ui/grid');
  const isLikely = (name: SuppliedModule): boolean =>
    supplied.includes(name) && !SELDOM_NEEDED.includes(name) && (hasTables || name !== '@ajour/shared-ui/forms');
  // A failure is met again, and shown, when the remote asks.
  for (const name of SUPPLIED_MODULES.filter(isLikely)) SUPPLIED[name]().catch(() => undefined);
}
