import type { Problem } from '@ajour/shared-domain/api';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { explainEntry } from '#core/banking';
import type { Holdings, Pair } from '#core/directory';
import { ENTRY_HOLDING, TARGET_HOLDING } from '#core/ledger';
import type { Db } from '#platform/database';

async function overlappingTargets(db: Db, { kept, duplicate }: Pair): Promise<Problem[]> {
  const types = await db
    .selectFrom('memberTargets as one')
    .innerJoin('memberTargets as other', 'other.targetTypeId', 'one.targetTypeId')
    .innerJoin('targetTypes', 'targetTypes.id', 'one.targetTypeId')
    .select('targetTypes.name as type')
    .distinct()
    .where('one.personId', '=', kept.id)
    .where('other.personId', '=', duplicate.id)
    .where('one.status', '!=', TARGET_STATUS.Archived)
    .where('other.status', '!=', TARGET_STATUS.Archived)
    .whereRef('one.startDate', '<=', 'other.endDate')
    .whereRef('other.startDate', '<=', 'one.endDate')
    .execute();
  return types.map((params) => ({ code: 'mergeTargetsOverlap', params }));
}

const own = {
  by: ['personId'],
  export: 'church.manage',
  merge: 'move',
  erase: 'blank',
  move: 'stay',
  isMoneyOf: 'church.manage',
} as const;

export const churchHoldings: Holdings = {
  memberTargets: {
    team: { countsAs: 'targets' },
    locksCurrency: true,
    own,
    ...TARGET_HOLDING,
    mentions: ['createdById', 'acceptedById'],
    conflicts: overlappingTargets,
  },
  contributions: {
    team: { countsAs: 'payments' },
    locksCurrency: true,
    own,
    ...ENTRY_HOLDING,
    explain: explainEntry,
    mentions: ['createdById', 'modifiedById'],
  },
  receiptedGifts: { team: 'foreignKey', key: ['contributionId'], plain: ['receiptNumber'] },
  statementSettings: { team: 'delete', words: ['footer', 'thanks'] },
  statementLogos: { team: 'delete', key: ['teamId'], plain: ['contentType', 'bytes'] },
  statementProgress: { team: 'delete', key: ['key'], plain: ['key'] },
  targetTypes: {
    team: 'delete',
    words: ['targetTypeDescription'],
    amounts: ['goal'],
    plain: ['name', 'nameKey', 'voluntaryStatement', 'keywords'],
  },
  localSeasons: { team: 'delete', plain: ['name'] },
};
