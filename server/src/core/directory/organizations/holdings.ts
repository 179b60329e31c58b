import type { Holdings } from '../personal-data/holding';

export const organizationHoldings: Holdings = {
  organizations: { plain: ['name', 'nameKey'] },
  teams: { plain: ['name', 'timeZone', 'currency'], words: ['supportEmail'] },
  tenants: { plain: ['name', 'nameKey', 'sortKey', 'searchText', 'modules'] },
  tenantMembers: {
    own: {
      by: ['personId'],
      export: 'association.manage',
      merge: { oncePer: ['tenantId'] },
      erase: 'delete',
      move: 'stay',
    },
    key: ['tenantId', 'personId'],
  },
  clubs: { team: { countsAs: 'clubs' }, plain: ['name', 'nameKey', 'figureStamp'] },
};
