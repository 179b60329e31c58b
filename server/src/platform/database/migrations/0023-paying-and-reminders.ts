import type { Migration } from '../schema-builder';

export const payingAndReminders: Migration = async () => undefined;
