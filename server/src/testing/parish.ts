import { createBankAccount } from '@ajour/shared-domain/banking';
import {
  acceptMemberTargets,
  createTargetType,
  listMemberTargets,
  memberTargetsImport,
} from '@ajour/shared-domain/church';
import {
  acceptClubProposals,
  createClubSeason,
  createClubTargetType,
  listClubProposals,
} from '@ajour/shared-domain/clubs';
import { clubProposalsImport, peopleImport } from '@ajour/shared-domain/imports';
import { createOrganization, listClubs } from '@ajour/shared-domain/organizations';
import { listTeamMembers } from '@ajour/shared-domain/people';
import { seasonOf } from './ending-season';
import { accountIn } from './sample-bank';
import { YEAR_2025 } from './sample-church';
import { importFile, sample } from './sample-club';
import { startTestServer } from './test-server';

export const expected = JSON.parse(sample('parish/expected.json').toString());

/** The parish with its people and accepted targets, a shared account and Vipps. */
export async function parish() {
  const server = await startTestServer({ today: '2025-12-10' });
  const global = await server.globalAdmin();
  const { teamId } = await global(createOrganization, {
    churchName: 'Nesvik',
    timeZone: 'Europe/Oslo',
    currency: 'NOK',
  });
  const admin = global.inTeam(teamId);
  const season = await admin(createClubSeason, { ...seasonOf(2025), endTargetDateTimeLocal: '2025-12-31' });
  await importFile(admin, peopleImport, sample('parish/people.csv'));
  const people = (await admin(listTeamMembers)).rows;
  const clubs = await admin(listClubs, { teamId });
  const byNumber = new Map(people.map((person) => [person.externalId, person]));

  await admin(createClubTargetType, { name: 'Club' });
  await admin(createTargetType, { teamId, name: 'Giving', priority: 1 });
  const roof = await admin(createTargetType, { teamId, name: 'Takfondet', priority: 2, keywords: ['tak'] });
  for (const { id: clubId } of clubs) {
    const inSeason = { clubId, clubSeasonId: season.id };
    const own = expected.targets.filter(({ externalId, club }) => club && byNumber.get(externalId).clubId === clubId);
    await importFile(
      admin,
      clubProposalsImport,
      ['externalId,targetType,amount', ...own.map(({ externalId, club }) => `${externalId},Club,${club}`)].join('\n'),
      inSeason,
    );
    await admin(acceptClubProposals, {
      proposalIds: (await admin(listClubProposals, inSeason)).map(({ id }) => id),
      note: 'Signed',
    });
  }
  const pledged = expected.targets
    .filter(({ church }) => church)
    .map(({ externalId, church }) => `${externalId},Giving,2025-01-01,2025-12-31,${church}`);
  await importFile(
    admin,
    memberTargetsImport,
    ['externalId,targetType,startDate,endDate,amount', ...pledged].join('\n'),
    { teamId },
  );
  const targets = await admin(listMemberTargets, { teamId, ...YEAR_2025 });
  await admin(acceptMemberTargets, { ids: targets.rows.map(({ id }) => id), note: 'Signed' });

  const add = async (name: string, kind: 'bank' | 'vipps') =>
    accountIn(
      admin,
      (await admin(createBankAccount, { name, kind, servesChurch: true, clubIds: clubs.map(({ id }) => id) })).id,
    );
  const sharesOf = ({ shares = [] }) =>
    shares.map(({ externalId, ledger, club, fund, amount }) => ({
      personId: byNumber.get(externalId)?.personId ?? null,
      ledger,
      clubId:
        ledger === 'club' ? (clubs.find(({ name }) => name === club)?.id ?? byNumber.get(externalId).clubId) : null,
      fundId: fund ? roof.id : null,
      amount,
    }));
  return { admin, sharesOf, accounts: { bank: await add('Bank', 'bank'), vipps: await add('Vipps', 'vipps') } };
}
