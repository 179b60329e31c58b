import type { Migration } from '../schema-builder';

export const association: Migration = async () => undefined;
