import type { Call } from '@ajour/shared-domain/api';
import type { Clock } from '#platform/clock';
import type { Store } from '#platform/database';
import type { BundledBuilds } from '#platform/http';
import type { Settings } from '#platform/settings';
import type { Threads } from '#platform/threads';
import type { Feature } from './feature';
import type { Job } from './job';

/** All that the server depends on, passed in so that a test can supply its own. */
export interface Services {
  store: Store;
  clock: Clock;
  settings: Settings;
  builds: BundledBuilds;
  /** Every feature. A lower layer learns of the ones above it only from this list. */
  features: readonly Feature[];
  /** Every call that the server answers. */
  calls: readonly Call[];
  /** Keys the hashes that recognise an imported payment. */
  fingerprintKey: string;
  /** Where heavy calls run. Without it they run like any other. */
  threads?: Threads<Job> | undefined;
}
