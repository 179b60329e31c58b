import { type RegisteredRemote, SUPPLIED_MODULES, type SuppliedModule } from '@ajour/shared-domain/federation';
import { preload } from 'react-dom';
import { SUPPLIED } from './supplied';

/** Only some of a remote's screens need these, and those screens ask for them together with their own code. */
const LEFT_TO_THE_SCREEN: SuppliedModule[] = [
  '@ajour/shared-ui/controls',
  '@ajour/shared-ui/forms',
  '@ajour/shared-ui/charts',
  '@ajour/shared-ui/export',
];

/**
 * Fetches at once what a remote would ask for over three round trips, during which the line would stand idle. The
 * server's page has asked for some of it already, but a static host's has not.
 */
export function giveHeadStart({ url, supplied = [] }: RegisteredRemote): void {
  preload(`${url}mf-manifest.json`, { as: 'fetch', crossOrigin: 'anonymous' });
  const likely = SUPPLIED_MODULES.filter((name) => supplied.includes(name) && !LEFT_TO_THE_SCREEN.includes(name));
  // A failure is met again, and shown, when the remote asks.
  for (const name of likely) SUPPLIED[name]().catch(() => undefined);
}
