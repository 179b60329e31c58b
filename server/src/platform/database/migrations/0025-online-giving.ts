import type { Migration } from '../schema-builder';

export const onlineGiving: Migration = async () => undefined;
