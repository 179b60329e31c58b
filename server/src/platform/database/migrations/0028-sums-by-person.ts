import type { Migration } from '../schema-builder';

export const sumsByPerson: Migration = async ({ index, run }) => {
  // What a person gave is summed from the index alone. It replaces a narrower one, so an import writes no more of them.
  await run('drop index "contributions_personId_date"');
  await index('contributions', ['personId', 'date', 'teamId', 'amount']);
  // Few gifts name a fund, and only those can fall outside their giver's targets.
  await index('contributions', ['teamId', 'date', 'fundId', 'personId', 'amount'], { where: '"fundId" is not null' });
  // Each such gift is looked up among its giver's targets.
  await run('drop index "memberTargets_personId_targetTypeId"');
  await index('memberTargets', ['personId', 'targetTypeId', 'status', 'endDate', 'startDate']);
};
