import { explainEntry } from '#core/banking';
import type { Holdings } from '#core/directory';
import { ENTRY_HOLDING, TARGET_HOLDING } from '#core/ledger';
import { proposalConflicts, settlementConflicts } from './merge-conflicts';

const own = { by: ['personId'], export: 'clubs.manage', merge: 'move', erase: 'blank', move: 'stay' } as const;
const money = { ...own, isMoneyOf: 'clubs.manage' } as const;
const choice = { ...own, merge: { oncePer: ['clubId', 'clubSeasonId'] }, remove: 'delete' } as const;

export const clubHoldings: Holdings = {
  clubProposals: {
    team: { countsAs: 'targets' },
    club: { countsAs: 'targets' },
    locksCurrency: true,
    own: money,
    ...TARGET_HOLDING,
    mentions: ['acceptedById'],
    conflicts: proposalConflicts,
  },
  clubTransactions: {
    team: { countsAs: 'payments' },
    club: { countsAs: 'payments' },
    locksCurrency: true,
    own: money,
    ...ENTRY_HOLDING,
    explain: explainEntry,
  },
  clubTransfers: {
    team: 'foreignKey',
    club: 'foreignKey',
    own: money,
    mentions: ['partnerId'],
    amounts: ['amount', 'available', 'value'],
    plain: ['mode'],
    conflicts: settlementConflicts,
  },
  clubClosedAccounts: { own, mentions: ['partnerId'], key: ['closingId', 'personId'] },
  clubExclusions: { team: 'foreignKey', club: 'foreignKey', own: choice },
  clubMemberSettings: { team: 'foreignKey', club: 'foreignKey', own: choice, amounts: ['value'], plain: ['mode'] },
  clubSettings: { team: 'foreignKey', club: 'foreignKey', plain: ['mode'] },
  clubClosings: { team: 'foreignKey', club: 'foreignKey', plain: ['milestones'] },
  clubSeasons: { plain: ['name', 'milestones'] },
  clubTargetTypes: { team: 'delete', plain: ['name', 'nameKey', 'declaration'] },
};
