import type { Migration } from '../schema-builder';

export const waysToSignIn: Migration = async () => undefined;
