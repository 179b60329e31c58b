import * as calls from '@ajour/shared-domain/leagues';
import { sampleClub } from '../../../testing/sample-club';
import { addLeagueTeam, addTag, otherTeam } from '../testing/sample-league';

test('a duplicate name is refused on create and on rename, trimmed and in any case, for each owner apart', async () => {
  const { admin } = await sampleClub();
  for (const [save, message] of [
    [calls.saveLeague, 'League name already exists'],
    [calls.saveLeagueTeam, 'League team name already exists'],
    [calls.saveLeagueTag, 'League team tag name exists'],
  ] as const) {
    const first = await admin(save, { id: 0, name: 'Łódź Ås' });
    const second = await admin(save, { name: 'Second' });
    const refusal = { statusCode: 409, messages: [`name: ${message}`] };
    expect(await admin.reply(save, { name: ' łódź ås ' })).toMatchObject(refusal);
    expect(await admin.reply(save, { id: second.id, name: 'ŁÓDŹ ÅS' })).toMatchObject(refusal);
    expect(await admin(save, { id: first.id, name: 'ŁÓDŹ ÅS' })).toMatchObject({ name: 'ŁÓDŹ ÅS', version: 2 });
    expect(await admin.refusal(save, first)).toBe('409 staleVersion');

    const shared = { name: 'Second', isAssociationWide: true };
    expect(await admin(save, shared)).toMatchObject({ teamId: null });
    expect(await admin.reply(save, shared)).toMatchObject(refusal);
    expect(await admin.refusal(save, { ...shared, id: second.id })).toBe('400 leagueScopeFixed');
  }
});

test('a club, tag, person or league team from outside is refused, and nothing of that Save is kept', async () => {
  const { admin, clubId, otherClubId, ids } = await sampleClub();
  const far = await otherTeam(admin);
  const league = await admin(calls.saveLeague, { name: 'Cup' });
  const leagueTeamId = await addLeagueTeam(admin, null, 'Home', [clubId]);
  const leagueTeamTagId = await addTag(admin, 'Home', [ids.Anna]);
  const state = () =>
    Promise.all([admin(calls.listLeagueTeams), admin(calls.listLeagueTagMembers, { leagueTeamTagId })]);
  const before = await state();
  const [[{ leagueTeamCriteria }], links] = before;

  const saveCriteria = (stray: object) =>
    admin.refusal(calls.saveLeagueTeamCriteria, {
      leagueTeamCriteriaIdsToDelete: [leagueTeamCriteria[0].id],
      leagueTeamCriteriaToAdd: [{ clubId: otherClubId }, stray].map((source) => ({ leagueTeamId, ...source })),
    });
  expect(await saveCriteria({ clubId: far.clubId })).toBe('404 leagueClubOutside');
  expect(await saveCriteria({ leagueTeamTagId: far.tagId })).toBe('404 leagueTagOutside');
  expect(await saveCriteria({ clubId, leagueTeamTagId })).toBe('400 clubOrTag');
  expect(await saveCriteria({})).toBe('400 clubOrTag');
  expect(
    await admin.refusal(calls.saveLeagueTagMembers, {
      clubMemberLeagueTeamTagsIdsToDelete: [links[0].id],
      clubMemberLeagueTeamTagsToAdd: [ids.Erik, far.personId].map((id) => ({ leagueTeamTagId, clubMemberId: id })),
    }),
  ).toBe('404 leaguePersonOutside');
  const moves = [leagueTeamId, await addLeagueTeam(far.admin, null, 'Far', [])];
  expect(
    await admin.refusal(calls.placeLeagueTeams, { leagueTeams: moves.map((id) => ({ id, leagueId: league.id })) }),
  ).toBe('400 leagueTeamOutside');
  expect(await state()).toEqual(before);
});

test("a club administrator changes nothing of the association's or of another team's", async () => {
  const { admin, withRole, clubId } = await sampleClub();
  const far = await otherTeam(admin);
  const clubAdmin = await withRole(3);
  const national = await admin(calls.saveLeague, { name: 'National', isAssociationWide: true });
  const id = await addLeagueTeam(clubAdmin, null, 'Home', [clubId]);
  const join = { leagueTeams: [{ id, leagueId: national.id }] };

  expect(await clubAdmin.refusal(calls.saveLeague, { name: 'Mine', isAssociationWide: true })).toBe('403 noAccess');
  expect(await clubAdmin.refusal(calls.listLeagueSources, { isAssociationWide: true })).toBe('403 noAccess');
  expect(await clubAdmin.refusal(calls.deleteLeague, { leagueId: national.id })).toBe('404 notFound');
  expect(await clubAdmin.refusal(calls.placeLeagueTeams, join)).toBe('404 notFound');

  // By joining, the league team passes to the association, and may then take any team's club.
  await admin(calls.placeLeagueTeams, join);
  await admin(calls.saveLeagueTeamCriteria, { leagueTeamCriteriaToAdd: [{ leagueTeamId: id, clubId: far.clubId }] });
  expect(await clubAdmin(calls.listLeagueTeams)).toEqual([]);
  const [{ leagueTeamCriteria }] = await admin(calls.listLeagueTeams, { isAssociationWide: true });
  const listLinks = () => admin(calls.listLeagueTagMembers, { leagueTeamTagId: far.tagId });
  const [link] = await listLinks();
  expect([
    await clubAdmin.refusal(calls.saveLeagueTeamCriteria, {
      leagueTeamCriteriaIdsToDelete: [leagueTeamCriteria[0].id],
    }),
    await clubAdmin.refusal(calls.saveLeagueTagMembers, { clubMemberLeagueTeamTagsIdsToDelete: [link.id] }),
  ]).toEqual(['404 notFound', '404 notFound']);
  expect((await admin(calls.listLeagueTeams))[0].leagueTeamCriteria).toHaveLength(2);
  expect(await listLinks()).toEqual([link]);
});

test('the members shown are those of the clubs who have every tag that is not empty', async () => {
  const { admin, clubId, otherClubId, ids } = await sampleClub();
  const tagIds = [await addTag(admin, 'G', [ids.Anna, ids.Erik]), await addTag(admin, 'Empty', [])].join();
  const members = async (input: object) => (await admin(calls.previewLeagueTeam, input)).map(({ userId }) => userId);

  expect(await members({ clubIds: `${clubId},${otherClubId}` })).toHaveLength(10);
  expect(await members({ clubIds: `${clubId}`, tagIds })).toEqual([ids.Anna, ids.Erik]);
  expect(await members({ clubIds: `${otherClubId}`, tagIds })).toEqual([]);
  expect(await admin.refusal(calls.previewLeagueTeam, { clubIds: '1,x' })).toBe('400 notANumber');
  expect(await admin(calls.listLeagueSources)).toMatchObject({
    clubs: [{ members: 8 }, { members: 2 }],
    tags: [{ members: 2 }, { members: 0 }],
  });
});

test('deleting a league frees its league teams, a tag takes its criteria along, and so does a league team', async () => {
  const { server, admin, clubId, ids } = await sampleClub();
  const league = await admin(calls.saveLeague, { name: 'Cup' });
  expect(league).toMatchObject({
    calculationMode: 0,
    isCustom: true,
    colorCodeStart: '#7661ff',
    colorCodeEnd: '#4A2EFF',
  });
  const leagueTeamTagId = await addTag(admin, 'G', [ids.Anna]);
  const first = await addLeagueTeam(admin, league.id, 'First', [clubId], [leagueTeamTagId]);
  await addLeagueTeam(admin, league.id, 'Second', [], [leagueTeamTagId]);
  const available = () => admin(calls.listLeagueTeams, { filterAvailableLeagueTeams: true });
  const rowsOf = (table: 'leagueTagMembers' | 'leagueTeamCriteria') =>
    server.services.store.read.selectFrom(table).selectAll().execute();
  expect(await available()).toEqual([]);

  await admin(calls.deleteLeague, { leagueId: league.id });
  expect(await admin(calls.listLeagues)).toEqual([]);
  expect(await available()).toMatchObject([{ name: 'First' }, { name: 'Second' }]);

  await admin(calls.deleteLeagueTag, { leagueTeamTagId });
  expect(await available()).toMatchObject([{ leagueTeamCriteria: [{ clubId }] }, { leagueTeamCriteria: [] }]);
  expect([await admin(calls.listLeagueTags), await rowsOf('leagueTagMembers')]).toEqual([[], []]);

  await admin(calls.deleteLeagueTeam, { leagueId: first });
  expect(await available()).toMatchObject([{ name: 'Second' }]);
  expect(await rowsOf('leagueTeamCriteria')).toEqual([]);
});

test('a Save that carries the difference of its tables keeps both, or neither', async () => {
  const { admin, clubId, ids } = await sampleClub();
  const league = await admin(calls.saveLeague, { name: 'Cup' });
  const leagueTeamId = await addLeagueTeam(admin, null, 'Home', []);
  const leagueTeamTagId = await addTag(admin, 'Choir', []);
  const state = () =>
    Promise.all([admin(calls.listLeagueTeams), admin(calls.listLeagueTagMembers, { leagueTeamTagId })]);

  for (const [save, id, difference] of [
    [
      calls.saveLeagueTeam,
      leagueTeamId,
      {
        leagueTeamCriteriaToAdd: [
          { leagueTeamId, clubId },
          { leagueTeamId, leagueTeamTagId },
        ],
      },
    ],
    [
      calls.saveLeagueTag,
      leagueTeamTagId,
      { clubMemberLeagueTeamTagsToAdd: [{ leagueTeamTagId, clubMemberId: ids.Anna }] },
    ],
    [calls.saveLeague, league.id, { leagueTeams: [{ id: leagueTeamId, leagueId: league.id }] }],
  ] as const) {
    const before = await state();
    expect(await admin.refusal(save, { id, name: 'Renamed', version: 9, difference })).toBe('409 staleVersion');
    expect(await state()).toEqual(before);
    expect(await admin(save, { id, name: 'Renamed', version: 1, difference })).toMatchObject({ name: 'Renamed' });
  }

  const [{ leagueTeams }] = await admin(calls.listLeagues);
  expect(leagueTeams).toMatchObject([
    {
      members: [{ userId: ids.Anna, displayName: 'Anna Lunde' }],
      clubMemberLeagueTeamTags: [{ leagueTeamTagId, clubMemberId: ids.Anna, clubMember: { firstName: 'Anna' } }],
    },
  ]);
  expect(await admin(calls.listLeagueTeams)).toEqual(leagueTeams);
  expect((await admin(calls.listLeagueTeams, { withMembers: false }))[0]).not.toHaveProperty('members');
});
