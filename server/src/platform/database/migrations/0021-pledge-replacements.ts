import type { Migration } from '../schema-builder';

export const pledgeReplacements: Migration = async () => undefined;
