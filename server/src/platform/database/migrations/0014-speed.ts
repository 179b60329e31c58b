import type { Migration } from '../schema-builder';

export const speed: Migration = async ({ index, run, type }) => {
  // A list's totals by kind read the few entries that are not payments from here, and no other entry's row.
  await index('clubTransactions', ['clubId', 'date', 'kind'], { where: `kind <> 'payment'` });
  await index('contributions', ['teamId', 'date', 'kind'], { where: `kind <> 'payment'` });
  // Deleting an import looks for these, and would otherwise read the whole ledger.
  for (const ledger of ['clubTransactions', 'contributions'])
    await index(ledger, ['confirmedByImportId'], { where: '"confirmedByImportId" is not null' });
  // An unfinished import is kept for a short while, and PostgreSQL would take longer to compress it than to read it.
  if (type.bytes !== 'bytea') return;
  await run('alter table imports alter column file set storage external');
  await run('alter table "importPreviewPages" alter column lines set storage external');
};
