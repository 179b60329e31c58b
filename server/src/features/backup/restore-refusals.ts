import { placeOf, type StoreLocation } from '#platform/database';
import { Failure } from '#platform/refusals';

export function inUse(location: StoreLocation): Failure {
  return new Failure(`A server is using ${placeOf(location)}. Stop it before you restore.`);
}

export function notEmpty(location: StoreLocation): Failure {
  return new Failure(`There is data in ${placeOf(location)}, which is not empty. To overwrite it, add --replace.`);
}
