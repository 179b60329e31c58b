import { join, resolve } from 'node:path';
import { causeOf, Failure } from '#platform/refusals';

export interface StoreLocation {
  data: string;
  databaseUrl?: string | undefined;
}

export function sqliteFileIn(folder: string): string {
  return join(folder, 'ajour.sqlite');
}

/** Only the host is named, since the address may hold a password. */
export function placeOf({ data, databaseUrl }: StoreLocation): string {
  return databaseUrl ? `the database at ${new URL(databaseUrl).host}` : `the data folder ${resolve(data)}`;
}

export function failureAt(location: StoreLocation, error: unknown): Failure {
  return error instanceof Failure ? error : new Failure(`Cannot use ${placeOf(location)}: ${causeOf(error)}`);
}
