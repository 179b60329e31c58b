import type { Permission } from '@ajour/shared-domain/access';
import type { Holdings } from '#core/directory';

export const auditHoldings: Holdings = {
  auditEntries: {
    team: 'keep',
    own: {
      by: ['personId'],
      export: async ({ visibleTo }) => visibleTo as Permission,
      merge: 'move',
      erase: 'blank',
      move: 'stay',
      remove: 'detach',
    },
    json: ['before', 'after'],
    plain: ['loginId', 'visibleTo', 'record', 'action'],
  },
};
