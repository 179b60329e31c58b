import {
  bankStatementImport,
  bookBankLine,
  createBankAccount,
  getReconciliation,
  listBankLines,
  listWaitingLines,
  QUEUE_PAGE,
} from '@ajour/shared-domain/banking';
import {
  acceptMemberTargets,
  createMemberTarget,
  createTargetType,
  listContributions,
} from '@ajour/shared-domain/church';
import {
  acceptClubProposals,
  closeSeason,
  createClubProposal,
  createClubSeason,
  updateClubSettings,
} from '@ajour/shared-domain/clubs';
import { sumAmounts } from '@ajour/shared-domain/money';
import { seasonOf } from './ending-season';
import { YEAR_2025 } from './sample-church';
import { importFile, verifyFile } from './sample-club';
import { statementClub } from './statement-club';
import type { Api } from './test-server';

/** Short ways to import into an account and to see what became of its lines. */
export function accountIn(admin: Api, accountId: number) {
  const lines = async (filter = {}) => (await admin(listBankLines, { accountId, ...filter })).rows;
  return {
    id: accountId,
    lines,
    verify: (file: string | Buffer, more = {}) => verifyFile(admin, bankStatementImport, file, { accountId, ...more }),
    upload: (file: string | Buffer, more = {}) => importFile(admin, bankStatementImport, file, { accountId, ...more }),
    /** Each line as `500 Anna church`, or as its amount, state and reason where it has no bookings. */
    results: async () => (await lines()).map(resultOf),
    proof: (period: object = {}) => admin(getReconciliation, { id: accountId, ...period }),
    queue: async () => (await admin(listWaitingLines, { accountId, limit: QUEUE_PAGE })).rows,
  };
}

export function resultOf({ amount, state, reason, bookings }) {
  const shares = bookings.map((share) =>
    [
      share.amount === amount ? [] : share.amount,
      share.displayName?.split(' ')[0] ?? 'other',
      share.fundName ?? share.ledger,
    ]
      .flat()
      .join(' '),
  );
  return [
    amount,
    ...(state === 'booked' ? [] : [state, reason]),
    ...(shares.length > 0 ? [shares.join(' + ')] : []),
  ].join(' ');
}

/** The sample club on 1 July, with one account for the church and both clubs. */
export async function sampleBank() {
  const club = await statementClub();
  const { admin, teamId, clubId, otherClubId, ids, inSeason, targetType } = club;
  const addAccount = async (fields = {}) =>
    accountIn(
      admin,
      (
        await admin(createBankAccount, {
          name: 'Main',
          kind: 'bank',
          servesChurch: true,
          clubIds: [clubId, otherClubId],
          ...fields,
        })
      ).id,
    );
  const general = await admin(createTargetType, { teamId, name: 'General', priority: 1 });
  return {
    ...club,
    addAccount,
    general,
    account: await addAccount(),
    inClub: (name: string, amount: number) => ({ personId: ids[name], ledger: 'club' as const, amount }),
    inChurch: (name: string, amount: number) => ({ personId: ids[name], ledger: 'church' as const, amount }),
    book: ({ id }: { id: number }, shares: object[], more = {}) =>
      admin(bookBankLine, { id, shares, ...more } as never),
    gifts: async (filter = {}) => (await admin(listContributions, { teamId, ...YEAR_2025, ...filter })).rows,
    /** An accepted target, which the season's ten milestones divide. */
    async clubTarget(name: string, amount: number) {
      const { id } = await admin(createClubProposal, {
        ...inSeason,
        memberId: ids[name],
        clubTargetTypeId: targetType.id,
        totalProposedAmount: amount,
      });
      await admin(acceptClubProposals, { proposalIds: [id], note: 'Signed form' });
    },
    /** An accepted target for the twelve months of 2025. */
    async churchTarget(name: string, amount: number, targetTypeId = general.id) {
      const dates = { startDateTimeLocal: '2025-01-01', endDateTimeLocal: '2025-12-31' };
      const { id } = await admin(createMemberTarget, {
        teamId,
        memberId: ids[name],
        targetTypeId,
        ...dates,
        proposedTargetAmount: amount,
      });
      await admin(acceptMemberTargets, { ids: [id], note: 'Signed form' });
    },
    async closeClubSeason() {
      club.server.setClock('2026-01-05');
      await admin(createClubSeason, seasonOf(2026));
      await admin(updateClubSettings, {
        clubSeasonId: inSeason.clubSeasonId,
        clubSettings: { clubId, minContributionPercentage: 100 },
        userClubSettings: [],
      });
      await admin(closeSeason, { ...inSeason, carry: 'nothing' });
    },
  };
}

/** The five parts of a reconciliation less its total, which is always 0. */
export const unexplained = ({ total, church, clubs, other, setAside, waiting }) =>
  sumAmounts([church, clubs, other, setAside, waiting, -total]);
