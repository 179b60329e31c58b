import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { StoreLocation } from './location';
import { unlessDiskFull } from './outage';

/** Even to read, SQLite must make an index file of 32 kB, which it deletes as it closes. */
const SPARE_BYTES = 64 * 1024;

const fileIn = (folder: string): string => join(folder, 'room-to-start');

/** Holds on to the room that a closed SQLite database has just given up, in case the disk fills before the next start. */
export async function keepSpareRoom({ data, databaseUrl }: StoreLocation): Promise<void> {
  if (!databaseUrl) await unlessDiskFull(writeFile(fileIn(data), Buffer.alloc(SPARE_BYTES)));
}

export async function freeSpareRoom(folder: string): Promise<void> {
  await rm(fileIn(folder), { force: true });
}
