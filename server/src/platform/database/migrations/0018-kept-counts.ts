import type { Migration } from '../schema-builder';

export const keptCounts: Migration = async ({ table, index, type }) => {
  await table('erasedRecipients', {
    id: type.id,
    messageId: 'integer not null references messages on delete cascade',
    status: 'text not null',
  });
  await index('erasedRecipients', ['messageId']);

  // Each of these sums is over a few of a ledger's entries.
  await index('contributions', ['teamId', 'date', 'isSelfReported'], {
    where: '"isSelfReported" = 1 and "confirmedByImportId" is null',
  });
  for (const ledger of ['clubTransactions', 'contributions'])
    await index(ledger, ['teamId', 'amount'], { where: 'abs(amount) >= 1000000' });
};
