import { grantRole } from '@ajour/shared-domain/access';
import {
  getAssociationOverview,
  listTreasurers,
  previewSeasonStart,
  startSeason,
  writeToTreasurers,
} from '@ajour/shared-domain/association';
import * as clubs from '@ajour/shared-domain/clubs';
import { listInbox, listMessages } from '@ajour/shared-domain/messages';
import { createClub, createOrganization, updateOrganization } from '@ajour/shared-domain/organizations';
import { createMember, moveMembers } from '@ajour/shared-domain/people';
import { seasonOf } from '../../testing/ending-season';
import { sampleBank } from '../../testing/sample-bank';
import { workedExample } from '../../testing/sample-club';
import type { Api } from '../../testing/test-server';

/** A church in Poland whose one member has accepted 1,000 and paid 100. */
async function addChurch(global: Api, churchName: string, clubSeasonId: number) {
  const { teamId, organizationId } = await global(createOrganization, {
    churchName,
    timeZone: 'Europe/Warsaw',
    currency: 'PLN',
  });
  const admin = global.inTeam(teamId);
  const { id: clubId } = await admin(createClub, { name: `${churchName} Youth` });
  const { personId } = await admin(createMember, { firstName: 'Ola', lastName: churchName, clubId });
  const type = await admin(clubs.createClubTargetType, { name: 'Cel' });
  const { id } = await admin(clubs.createClubProposal, {
    clubId,
    clubSeasonId,
    memberId: personId,
    clubTargetTypeId: type.id,
    totalProposedAmount: 1000,
  });
  await admin(clubs.acceptClubProposals, { proposalIds: [id], note: 'On paper' });
  await admin(clubs.addClubTransaction, { clubId, userId: personId, transactionDate: '2025-03-01', amount: 100 });
  return { admin, teamId, organizationId, clubId, personId, type };
}

test('the overview has the teams whose clubs the caller reads, and counts only the accounts that they may open', async () => {
  const { server, admin, teamId, clubId, season, account, addAccount, clubTarget, withRole } = await sampleBank();
  const query = { clubSeasonId: season.id };
  const lodz = await addChurch(admin, 'Łódź', season.id);
  const gone = await addChurch(admin, 'Gone', season.id);
  await admin(updateOrganization, { organizationId: gone.organizationId, isArchived: true });
  await clubTarget('Anna', 5000);

  const ofClub = await addAccount({ name: 'Youth', servesChurch: false, clubIds: [clubId] });
  await ofClub.upload('Date,Payer,Text,Amount\n2025-06-02,A Stranger,Hello,70');
  server.setClock('2025-07-03T22:30:00Z');
  await account.upload('Date,Payer,Text,Amount\n2025-06-03,Someone Else,Hello,80\n2025-06-04,Nobody Known,Hello,90');
  await server.services.store.write((db) =>
    db
      .insertInto('closedMonths')
      .values(
        [
          [ofClub.id, '2025-04'],
          [ofClub.id, '2025-05'],
          [account.id, '2025-03'],
        ].map(([accountId, month]) => ({
          teamId,
          accountId,
          month,
          closedAt: '2025-07-01T10:00:00.000Z',
          lastLineId: 0,
        })),
      )
      .execute(),
  );

  const statuses = await admin(clubs.getClubsOverview, query);
  const total = (name: string) => statuses.reduce((sum, club) => sum + club[name], 0);
  const figures = Object.fromEntries(
    ['totalTarget', 'totalPaid', 'totalDue', 'counted', 'onTrack'].map((name) => [name, total(name)]),
  );
  expect(figures.totalTarget).toBeGreaterThanOrEqual(5000);
  const whole = {
    teamId,
    currency: 'NOK',
    ...figures,
    waiting: 3,
    lastImportDate: '2025-07-04',
    lastClosedMonth: '2025-03',
  };
  const polish = {
    teamId: lodz.teamId,
    currency: 'PLN',
    totalTarget: 1000,
    totalPaid: 100,
    totalDue: 600,
    totalMissing: 500,
    waiting: 0,
    lastImportDate: null,
    lastClosedMonth: null,
  };
  expect(await admin(getAssociationOverview, query)).toMatchObject([whole, polish]);
  expect((await admin(getAssociationOverview, { ...query, asOf: '2025-02-01' }))[1]).toMatchObject({
    totalPaid: 0,
    totalDue: 100,
  });

  const clubAdmin = await withRole(3);
  expect(await clubAdmin(getAssociationOverview, query)).toMatchObject([
    { ...whole, waiting: 1, lastImportDate: '2025-07-01', lastClosedMonth: '2025-05', mayWrite: true },
  ]);
  const auditor = await withRole(7);
  await admin(grantRole, { organizationId: lodz.organizationId, roleId: 7, userId: auditor.personId });
  expect(await auditor(getAssociationOverview, query)).toMatchObject([{ ...whole, mayWrite: false }, polish]);
  expect(await (await withRole(4)).refusal(getAssociationOverview, query)).toBe('403 noAccess');
  expect(await admin.refusal(getAssociationOverview, { clubSeasonId: 999 })).toBe('404 notFound');
});

test('a season starts as previewed, once however often it is asked, and a team that fails keeps nothing', async () => {
  const { server, admin, teamId, clubId, otherClubId, season, ids, withRole } = await workedExample();
  expect(await admin.refusal(previewSeasonStart, { clubSeasonId: season.id })).toBe('409 noSeasonToRepeat');
  const accepted = (await admin(clubs.listClubProposals, { clubId, clubSeasonId: season.id })).filter(
    ({ personId }) => personId !== ids.Frida,
  );
  const [closed, retired] = [await addChurch(admin, 'Closed', season.id), await addChurch(admin, 'Retired', season.id)];
  await retired.admin(clubs.updateClubTargetType, { id: retired.type.id, name: 'Cel', isArchived: true });
  const { id: clubSeasonId } = await admin(clubs.createClubSeason, seasonOf(2026));
  await admin(clubs.createClubSeason, seasonOf(2027));
  await admin(moveMembers, { personIds: [ids.Anna], clubId: otherClubId });
  await admin(moveMembers, { personIds: [ids.Dina], clubId: null });
  server.setClock('2026-11-15');
  await admin(clubs.updateClubSettings, {
    clubSeasonId,
    clubSettings: { clubId: closed.clubId, minContributionPercentage: 100 },
  });
  await admin(clubs.closeSeason, { clubId: closed.clubId, clubSeasonId, carry: 'nothing' });

  const amountsOf = (rows) => rows.map(({ personId, totalProposedAmount }) => [personId, totalProposedAmount]).sort();
  const wanted = amountsOf(accepted.filter(({ personId }) => personId !== ids.Dina));
  const totalProposed = wanted.reduce((sum, [, amount]) => sum + amount, 0);
  const planned = { teamId, targetTypes: ['Season target'], proposals: wanted.length, totalProposed, leftOut: 1 };
  expect(await admin(previewSeasonStart, { clubSeasonId })).toMatchObject([
    { name: 'Closed', proposals: 1, closedClubs: ['Closed Youth'] },
    planned,
    { name: 'Retired', proposals: 0, leftOut: 1 },
  ]);
  const proposalsIn = (id: number) => admin(clubs.listClubProposals, { clubId: id, clubSeasonId });
  expect((await admin.reply(startSeason, { teamId: closed.teamId, clubSeasonId })).messages).toEqual([
    expect.stringContaining('closed in Closed Youth'),
  ]);
  expect(await admin.refusal(startSeason, { teamId, clubSeasonId, shownTotal: 1 })).toBe('409 startChanged');
  expect([await proposalsIn(closed.clubId), await proposalsIn(clubId)]).toEqual([[], []]);

  const treasurer = await withRole(3);
  expect(await treasurer(previewSeasonStart, { clubSeasonId })).toMatchObject([planned]);
  const anna = await server.as(ids.Anna);
  const input = { teamId, clubSeasonId, shownTotal: totalProposed, isAnnounced: true };
  const replies = await Promise.all([treasurer.reply(startSeason, input), admin.reply(startSeason, input)]);
  expect(replies.map(({ data, warnings }) => [data.proposals, data.unreached, warnings]).sort()).toEqual([
    [0, 0, undefined],
    [wanted.length, wanted.length - 1, undefined],
  ]);
  const [annas] = await proposalsIn(otherClubId);
  expect(amountsOf([...(await proposalsIn(clubId)), annas])).toEqual(wanted);
  expect((await anna(listInbox)).rows).toHaveLength(1);

  // Neither archiving a target nor a move makes room for another proposal.
  await admin(clubs.acceptClubProposals, { proposalIds: [annas.id], note: 'On paper' });
  await admin(clubs.archiveClubProposals, { id: annas.id });
  await admin(moveMembers, { personIds: [ids.Anna], clubId });
  expect(await admin(startSeason, input)).toMatchObject({ proposals: 0, alreadyProposed: wanted.length });
});

test('each treasurer of the chosen teams gets the message once, and nobody else does', async () => {
  const { server, admin, teamId, organizationId, season, ids, withRole } = await workedExample();
  const [lodz, empty] = [await addChurch(admin, 'Łódź', season.id), await addChurch(admin, 'Empty', season.id)];
  const [both, church, teamAdmin, auditor] = [
    await withRole(2, 3),
    await withRole(4),
    await withRole(6),
    await withRole(7),
  ];
  await admin(grantRole, { organizationId: lodz.organizationId, roleId: 3, userId: both.personId });
  await admin(grantRole, { organizationId: lodz.organizationId, roleId: 3, userId: lodz.personId });
  await admin(grantRole, { organizationId, roleId: 3, userId: ids.Anna });
  const ola = await server.as(lodz.personId);
  const inboxes = () =>
    Promise.all(
      [both, church, ola, teamAdmin, auditor].map(async (api) => (await api(listInbox)).rows.map(({ text }) => text)),
    );
  const draft = { topic: 'Autumn', text: 'Dear {recipient} <b>' };

  expect((await both(listTreasurers)).map((one) => [one.personId, one.isReached]).sort()).toEqual(
    [
      [ids.Anna, false],
      [church.personId, true],
      [lodz.personId, true],
    ].sort(),
  );
  expect(await both.refusal(writeToTreasurers, { ...draft, teamIds: [teamId, empty.teamId] })).toBe('404 notFound');
  expect(await admin.refusal(writeToTreasurers, { ...draft, teamIds: [empty.teamId] })).toBe('409 noTreasurers');
  expect(await admin.refusal(writeToTreasurers, { teamIds: [teamId], topic: '{nme}', text: '{paid}' })).toBe(
    '400 unknownPlaceholder amountsToTreasurers',
  );
  expect((await inboxes()).flat()).toEqual([]);

  expect(await admin(writeToTreasurers, { ...draft, teamIds: [lodz.teamId, teamId, empty.teamId, teamId] })).toEqual({
    reached: 3,
    unreached: 1,
  });
  expect(await inboxes()).toEqual([['Dear Role <b>'], ['Dear Role <b>'], ['Dear Ola <b>'], [], []]);
  expect((await lodz.admin(listMessages)).rows).toMatchObject([{ topic: 'Autumn', recipients: 1 }]);
});
