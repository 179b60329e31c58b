import { grantRole } from '@ajour/shared-domain/access';
import { getClubStatus } from '@ajour/shared-domain/clubs';
import {
  getOwnStandings,
  getStandings,
  getStandingsHistory,
  saveInvisibility,
  saveLeague,
} from '@ajour/shared-domain/leagues';
import { listTeamMembers, updateMember } from '@ajour/shared-domain/people';
import { addLeagueTeam, addTag, otherTeam, sampleLeague } from '../testing/sample-league';

test('a league team of both clubs scores 61.67, 67.92 and 75.00 in the three modes', async () => {
  const { admin, league, query, clubId, otherClubId } = await sampleLeague();
  await addLeagueTeam(admin, league.id, 'Both', [clubId, otherClubId]);

  for (const [calculationMode, score] of [
    [0, 61.67],
    [1, 67.92],
    [2, 75],
  ] as const) {
    await admin(saveLeague, { ...league, version: undefined, calculationMode });
    expect((await admin(getStandings, query)).rows).toMatchObject([{ score, rank: 1, counted: 8, members: 10 }]);
  }
});

test('tags narrow clubs, equal scores share a rank, and an empty league team is unranked', async () => {
  const { admin, league, table, clubId, otherClubId, ids, pair } = await sampleLeague();
  const mixed = await addTag(admin, 'Mixed', [ids.Dina, pair[1]]);
  const empty = await addTag(admin, 'Empty', []);
  await addLeagueTeam(admin, league.id, 'Club', [clubId]);
  await addLeagueTeam(admin, league.id, 'Pair', [otherClubId]);
  await addLeagueTeam(admin, league.id, 'Pair and an empty tag', [otherClubId], [empty]);
  await addLeagueTeam(admin, league.id, 'Tag alone', [], [mixed]);
  await addLeagueTeam(admin, league.id, 'Club and tag', [clubId], [mixed]);
  await addLeagueTeam(admin, league.id, 'Nobody', []);
  await addLeagueTeam(admin, league.id, 'No target', [], [await addTag(admin, 'Geir', [ids.Geir])]);

  expect(await table(admin)).toEqual([
    ['Pair', 90, 1],
    ['Pair and an empty tag', 90, 1],
    ['Tag alone', 65, 3],
    ['Club', 52.22, 4],
    // Dina has paid nothing herself, and keeps her household's status without Erik.
    ['Club and tag', 50, 5],
    ['No target', null, null],
    ['Nobody', null, null],
  ]);
});

test("a league team of one club has that club's figures, also after a member has moved", async () => {
  const { admin, league, query, inSeason, clubId, otherClubId, ids } = await sampleLeague();
  await addLeagueTeam(admin, league.id, 'Club', [clubId]);
  await admin(updateMember, { personId: ids.Anna, clubId: otherClubId });

  const { status, counted, members } = await admin(getClubStatus, inSeason);
  expect(counted).toBe(5);
  expect((await admin(getStandings, query)).rows).toMatchObject([{ score: status, counted, members }]);
});

test('movement and every point of the chart equal the standings as of those dates', async () => {
  const { admin, league, query, table, clubId, otherClubId } = await sampleLeague();
  await addLeagueTeam(admin, league.id, 'Club', [clubId]);
  await addLeagueTeam(admin, league.id, 'Pair', [otherClubId]);

  const { comparedWith, rows } = await admin(getStandings, query);
  expect(comparedWith).toBe('2025-04-30');
  expect(rows).toMatchObject([
    { name: 'Pair', rank: 1, previousRank: 2, previousScore: 0 },
    { name: 'Club', rank: 2, previousRank: 1 },
  ]);
  expect(await admin(getStandings, { ...query, asOf: '2025-01-31' })).toMatchObject({ comparedWith: null });

  for (const calculationMode of [1, 2] as const) {
    await admin(saveLeague, { id: league.id, name: league.name, calculationMode });
    const history = await admin(getStandingsHistory, query);
    expect(history.dates).toEqual(['01-01', '01-31', '02-28', '03-31', '04-30', '05-15'].map((day) => `2025-${day}`));
    for (const [index, asOf] of history.dates.entries()) {
      const charted = history.rows.map(({ name, scores }) => [name, scores[index]]);
      const asked = (await table(admin, { asOf })).map(([name, score]) => [name, score]);
      expect(charted.sort()).toEqual(asked.sort());
    }
  }
  expect((await admin(getStandingsHistory, { ...query, asOf: '2027-03-01' })).dates.at(-1)).toBe('2025-12-31');
  expect((await admin(getStandingsHistory, { ...query, asOf: '2024-03-01' })).dates).toEqual([]);
});

test("standings hold no amount and no person's name", async () => {
  const { server, admin, league, query, clubId, ids } = await sampleLeague();
  await addLeagueTeam(admin, league.id, 'Club', [clubId]);
  const replies = [
    await admin(getStandings, query),
    await admin(getStandingsHistory, query),
    await (await server.as(ids.Anna))(getOwnStandings, query),
  ];

  const leaves = (value: unknown): unknown[] =>
    typeof value === 'object' && value !== null ? Object.values(value).flatMap(leaves) : [value];
  // The least amount in the example is 300.
  expect(leaves(replies).filter((value) => typeof value === 'number' && value > 100)).toEqual([]);
  const text = JSON.stringify(replies);
  expect(text.match(/52\.22/g).length).toBeGreaterThanOrEqual(3);
  expect(text).not.toMatch(/amount|paid|target|person/i);
  for (const { firstName } of (await admin(listTeamMembers)).rows) expect(text).not.toContain(firstName);
});

test('the gap is to the nearest score above, and is not told while the others are hidden', async () => {
  const { server, admin, league, query, clubId, otherClubId, ids } = await sampleLeague();
  const five = [ids.Anna, ids.Bjørn, ids.Cato, ids.Dina, ids.Erik];
  await addLeagueTeam(admin, league.id, 'Both', [clubId, otherClubId]);
  await addLeagueTeam(admin, league.id, 'Five', [], [await addTag(admin, 'Five', five)]);
  await addLeagueTeam(admin, league.id, 'Club', [clubId]);
  await addLeagueTeam(admin, league.id, 'Club again', [clubId]);
  const anna = await server.as(ids.Anna);
  const gaps = async () => (await anna(getOwnStandings, query)).rows.map((row) => [row.score, row.toNextPlace]);

  expect(await gaps()).toEqual([
    [61.67, null],
    [56, 5.67],
    [52.22, 3.78],
    [52.22, 3.78],
  ]);
  await admin(saveInvisibility, { isActive: true, from: '2025-05-01T00:00', to: '2025-06-01T00:00' });
  expect(await gaps()).toEqual([]);
});

test('only those who manage the clubs get other dates, or a score over fewer than 5 counted people', async () => {
  const { server, admin, withRole, league, query, table, clubId, ids } = await sampleLeague();
  const four = [ids.Anna, ids.Bjørn, ids.Dina, ids.Erik];
  await addLeagueTeam(admin, league.id, 'Four counted', [], [await addTag(admin, 'A', [...four, ids.Geir])]);
  await addLeagueTeam(admin, league.id, 'Five counted', [], [await addTag(admin, 'B', [...four, ids.Cato])]);
  await addLeagueTeam(admin, league.id, 'Club', [clubId]);
  const anna = await server.as(ids.Anna);

  for (const viewer of [anna, await withRole(4, 6)]) {
    expect(await table(viewer, { asOf: '2025-05-15' })).toEqual([
      ['Five counted', 56, 1],
      ['Club', 52.22, 2],
      ['Four counted', null, null],
    ]);
    const { rows, comparedWith } = await viewer(getStandings, query);
    expect([comparedWith, ...rows.flatMap((row) => [row.previousScore, row.previousRank])]).toEqual(
      Array(7).fill(null),
    );
    expect(await viewer.refusal(getStandings, { ...query, asOf: '2025-05-14' })).toBe('403 standingsTodayOnly');
    expect(await viewer.refusal(getStandingsHistory, query)).toBe('403 noAccess');
  }
  expect((await anna(getOwnStandings, query)).rows).toMatchObject([
    { name: 'Five counted', score: 56, rank: 1, rankedTeams: 2, toNextPlace: null, league: { name: 'Cup' } },
    { name: 'Club', score: 52.22, rank: 2, toNextPlace: 3.78 },
    { name: 'Four counted', score: null, rank: null, isWithheld: true, counted: 4, members: 5, toNextPlace: null },
  ]);
  expect((await table(await withRole(3)))[0]).toEqual(['Four counted', 60, 1]);
});

test("another team's administrator sees association-wide standings, but no small group and no local league", async () => {
  const { server, admin, query, table, clubId, otherClubId } = await sampleLeague();
  const { id: leagueId } = await admin(saveLeague, { name: 'National', isAssociationWide: true });
  const far = await otherTeam(admin);
  await addLeagueTeam(admin, leagueId, 'Club', [clubId, far.clubId]);
  await addLeagueTeam(admin, leagueId, 'Pair', [otherClubId]);
  await admin(grantRole, { organizationId: far.organizationId, roleId: 2, userId: far.personId });
  const outsider = await server.as(far.personId);

  expect(await table(outsider, { leagueId })).toEqual([
    ['Club', 52.22, 1],
    ['Pair', null, null],
  ]);
  expect((await outsider(getStandingsHistory, { ...query, leagueId })).rows[1].scores).toEqual(Array(6).fill(null));
  for (const call of [getStandings, getStandingsHistory])
    expect(await outsider.refusal(call, query)).toBe('404 notFound');
});

test('the number of statements does not grow with the number of league teams', async () => {
  const { server, admin, league, query, clubId, otherClubId, ids, pair } = await sampleLeague();
  const anna = await server.as(ids.Anna);
  const statements = jest.spyOn(server.services.store.read.getExecutor(), 'executeQuery');
  const counts = async () => {
    const counted = [];
    for (const [api, call] of [
      [admin, getStandings],
      [admin, getStandingsHistory],
      [anna, getOwnStandings],
    ] as const) {
      statements.mockClear();
      const { rows } = await api(call, query);
      counted.push({ rows: rows.length, statements: statements.mock.calls.length });
    }
    return counted;
  };
  const add = async (name: string, clubIds: number[]) =>
    addLeagueTeam(admin, league.id, name, clubIds, [await addTag(admin, name, [ids.Anna, ...pair])]);

  await add('First', [clubId]);
  const withOne = await counts();
  for (let index = 0; index < 11; index += 1) await add(`More ${index}`, [clubId, otherClubId]);

  expect(withOne.every((count) => count.rows === 1 && count.statements > 5)).toBe(true);
  expect(await counts()).toEqual(withOne.map((count) => ({ ...count, rows: 12 })));
});
