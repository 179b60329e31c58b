import { randomBytes } from 'node:crypto';
import type { Services } from '#platform/calls';
import { settingMadeOnce } from '#platform/database';
import { findBundledBuilds } from '#platform/http';
import { textsLoaded } from '#platform/wording';
import { CALLS, FEATURES } from './features';
export async function createServices(
  parts: Pick<Services, 'store' | 'clock' | 'settings' | 'threads'> & { root: string },
): Promise<Services> {
  const { root, ...given } = parts;
  await textsLoaded();
  return {
    ...given,
    features: FEATURES,
    calls: CALLS,
    builds: await findBundledBuilds(root),
    fingerprintKey: await settingMadeOnce(parts.store, 'key.fingerprint', () => randomBytes(32).toString('base64')),
  };
}
