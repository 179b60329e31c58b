import type { Migration } from '../schema-builder';

export const openHandEntries: Migration = async ({ index }) => {
  // Every import looks for the hand entries that it could confirm, and they are few among a ledger's entries.
  for (const ledger of ['clubTransactions', 'contributions'])
    await index(ledger, ['teamId', 'date', 'method'], {
      where: '"importId" is null and "confirmedByImportId" is null and "bankLineId" is null',
    });
};
