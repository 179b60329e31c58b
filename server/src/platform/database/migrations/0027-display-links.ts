import type { Migration } from '../schema-builder';

export const displayLinks: Migration = async () => undefined;
