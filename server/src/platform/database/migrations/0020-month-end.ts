import type { Migration } from '../schema-builder';

export const monthEnd: Migration = async () => undefined;
