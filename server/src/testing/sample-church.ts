import type { InputOf } from '@ajour/shared-domain/api';
import {
  acceptMemberTargets,
  createContribution,
  createMemberTarget,
  createTargetType,
  listContributions,
} from '@ajour/shared-domain/church';
import { sampleClub } from './sample-club';

export const YEAR_2025 = { fromDate: '2025-01-01', toDate: '2025-12-31' };

type TargetInput = Partial<InputOf<typeof createMemberTarget>>;

/** The sample's people with one church target type, and short ways to fill the church ledger. */
export async function sampleChurch(options: Parameters<typeof sampleClub>[0] = {}) {
  const club = await sampleClub(options);
  const { admin, teamId, ids } = club;
  const fund = await admin(createTargetType, { teamId, name: 'General fund', priority: 1 });

  /** Anna's 12,000 for 2025, unless told otherwise. */
  const target = (changes: TargetInput = {}) => ({
    teamId,
    memberId: ids.Anna,
    targetTypeId: fund.id,
    startDateTimeLocal: '2025-01-01',
    endDateTimeLocal: '2025-12-31',
    proposedTargetAmount: 12_000,
    ...changes,
  });
  /** Anna's 100 on 2025-03-01, unless told otherwise. */
  const gift = (changes: Partial<InputOf<typeof createContribution>> = {}) => ({
    teamId,
    memberId: ids.Anna,
    contributionDateTimeLocal: '2025-03-01',
    amount: 100,
    ...changes,
  });

  return {
    ...club,
    fund,
    target,
    gift,
    give: (changes?: Parameters<typeof gift>[0]) => admin(createContribution, gift(changes)),
    propose: (changes?: TargetInput) => admin(createMemberTarget, target(changes)),
    async acceptedTarget(changes?: TargetInput) {
      const { id } = await admin(createMemberTarget, target(changes));
      return (await admin(acceptMemberTargets, { ids: [id], note: 'Signed form' }))[0];
    },
    ledger: (filter: Partial<InputOf<typeof listContributions>> = {}) =>
      admin(listContributions, { teamId, ...YEAR_2025, ...filter }),
  };
}
