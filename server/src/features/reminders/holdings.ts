import type { Holdings } from '#core/directory';

export const reminderHoldings: Holdings = {
  reminderSettings: { team: 'foreignKey', plain: ['ledger'] },
  reminderRounds: { team: 'foreignKey', club: 'foreignKey', plain: ['kind', 'month'] },
  mutedTopics: {
    own: { by: ['personId'], export: 'messages.send', merge: { oncePer: ['topic'] }, erase: 'delete', move: 'stay' },
    key: ['personId', 'topic'],
    plain: ['topic'],
  },
  thanksCursors: { team: 'foreignKey', key: ['teamId', 'ledger'], plain: ['ledger'] },
};
