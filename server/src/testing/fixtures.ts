import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { restoreFrom } from '#features/backup';
import { type StoreLocation, sqliteFileIn } from '#platform/database';
import { freshLocation } from './test-stores';

// Each folder is what a release left behind, with the answers that it gave. None is ever made again.
export const FIXTURES = join(__dirname, '../../fixtures');

export async function storedDatabase(release: string): Promise<StoreLocation> {
  const { data } = await freshLocation();
  writeFileSync(sqliteFileIn(data), gunzipSync(readFileSync(join(FIXTURES, release, 'ajour.sqlite.gz'))));
  return { data };
}

export async function restoredBackup(release: string): Promise<StoreLocation> {
  const location = await freshLocation();
  await restoreFrom(join(FIXTURES, release, 'ajour.backup'), location, { replace: false });
  return location;
}
