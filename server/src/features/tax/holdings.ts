import type { Problem } from '@ajour/shared-domain/api';
import { toAmount } from '@ajour/shared-domain/money';
import type { Holdings, Pair } from '#core/directory';
import type { Db } from '#platform/database';
import { giftsOn } from './germany/receipt';

/** A merge gives the duplicate's gifts another giver than their receipt names. */
async function receiptsOfDuplicate(db: Db, { duplicate }: Pair): Promise<Problem[]> {
  const standing = await db
    .selectFrom('taxReceipts')
    .select('number')
    .where('personId', '=', duplicate.id)
    .where('withdrawnOn', 'is', null)
    .execute();
  return standing.map((params) => ({ code: 'mergeReceipted', params }));
}

export const taxHoldings: Holdings = {
  taxSettings: {
    team: 'delete',
    words: ['contact', 'email', 'address'],
    plain: ['country', 'name', 'organizationNumber', 'city', 'purposes', 'taxOffice', 'taxNumber', 'assessmentPeriod'],
  },
  deductibleMarks: { team: 'delete', club: 'foreignKey' },
  taxIdentities: {
    team: 'delete',
    // It stays on a move, since the old team has yet to report that year's gifts.
    own: { by: ['personId'], export: 'church.manage', merge: { oncePer: ['teamId'] }, erase: 'delete', move: 'stay' },
    secrets: ['sealedNumber'],
    words: ['note'],
    plain: ['maskedNumber'],
  },
  taxReceipts: {
    team: { countsAs: 'payments' },
    locksCurrency: true,
    own: {
      by: ['personId'],
      export: 'church.manage',
      merge: 'move',
      erase: 'blank',
      move: 'stay',
      isMoneyOf: 'church.manage',
    },
    words: ['giver', 'address', 'reason'],
    amounts: ['total'],
    plain: ['number', 'issuer', 'gifts'],
    explain: async (receipt) => ({
      issuer: undefined,
      gifts: giftsOn(receipt).map(({ date, amount }) => ({ date, amount: toAmount(amount) })),
    }),
    conflicts: receiptsOfDuplicate,
  },
};
