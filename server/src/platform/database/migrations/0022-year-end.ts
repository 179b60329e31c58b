import type { Migration } from '../schema-builder';

export const yearEnd: Migration = async () => undefined;
