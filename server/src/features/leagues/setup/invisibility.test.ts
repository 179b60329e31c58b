import {
  getInvisibility,
  getOwnStandings,
  getStandings,
  getStandingsHistory,
  saveInvisibility,
} from '@ajour/shared-domain/leagues';
import { sampleClub } from '../../../testing/sample-club';
import { addLeagueTeam, sampleLeague } from '../testing/sample-league';

const HIDDEN = { isActive: true, from: '2025-05-15T12:00', to: '2025-05-20T18:00', message: 'Wait for the party' };

test('from its start until just before its end, nobody gets a score, but a global administrator can preview', async () => {
  const { server, admin, withRole, league, query, table, clubId, ids } = await sampleLeague();
  await addLeagueTeam(admin, league.id, 'Club', [clubId]);
  const [anna, clubAdmin] = [await server.as(ids.Anna), await withRole(3)];
  await admin(saveInvisibility, HIDDEN);

  for (const [time, isHidden] of [
    ['2025-05-15T09:59:59.999Z', false],
    ['2025-05-20T16:00:00Z', false],
    ['2025-05-20T15:59:59.999Z', true],
    ['2025-05-15T10:00:00Z', true],
  ] as const) {
    server.setClock(time);
    expect([time, (await anna(getStandings, query)).isHidden]).toEqual([time, isHidden]);
  }

  const nothing = { isHidden: true, message: HIDDEN.message, rows: [] };
  expect(await anna(getStandings, query)).toMatchObject(nothing);
  expect(await anna(getOwnStandings, query)).toEqual(nothing);
  expect(await admin(getStandings, query)).toMatchObject(nothing);
  expect(await clubAdmin(getStandings, { ...query, asOf: '2025-05-01' })).toMatchObject(nothing);
  expect(await clubAdmin(getStandingsHistory, query)).toMatchObject(nothing);
  expect(await clubAdmin.refusal(getStandings, { ...query, preview: true })).toBe('403 noAccess');
  expect(await table(admin, { preview: true })).toEqual([['Club', 52.22, 1]]);

  await admin(saveInvisibility, { ...HIDDEN, isActive: false });
  expect(await anna(getStandings, query)).toMatchObject({ isHidden: false, message: null, rows: [{ score: 52.22 }] });
});

test('a limited score leaves viewers their own, without a rank, and still not one over too few', async () => {
  const { server, admin, league, query, table, clubId, otherClubId, ids, pair } = await sampleLeague();
  await addLeagueTeam(admin, league.id, 'Club', [clubId]);
  await addLeagueTeam(admin, league.id, 'Pair', [otherClubId]);
  await admin(saveInvisibility, { ...HIDDEN, isScoreLimited: true });
  const anna = await server.as(ids.Anna);

  expect(await table(anna)).toEqual([['Club', 52.22, null]]);
  expect(await anna(getOwnStandings, query)).toMatchObject({
    isHidden: true,
    rows: [{ score: 52.22, rank: null, rankedTeams: 0 }],
  });
  expect(await table(await server.as(pair[0]))).toEqual([['Pair', null, null]]);
  expect(await table(admin)).toEqual([]);
});

test('times are kept in UTC, and a bad period is refused on its fields', async () => {
  const { admin } = await sampleClub();
  expect(await admin(getInvisibility)).toMatchObject({ id: null, isActive: false, isHidden: false });
  const saved = await admin(saveInvisibility, { ...HIDDEN, to: '2025-05-20T18:00:00-05:00' });
  expect(saved).toMatchObject({ from: '2025-05-15T10:00:00.000Z', to: '2025-05-20T23:00:00.000Z', isHidden: true });

  const errorsOf = async (input: object) =>
    (await admin.reply(saveInvisibility, input)).errors.map(({ field, code }) => `${field} ${code}`);
  expect(await errorsOf({ ...HIDDEN, from: '2025-05-21' })).toEqual(['from startAfterEnd', 'to startAfterEnd']);
  expect(await errorsOf({ isActive: true })).toEqual(['from required', 'to required']);
  expect(await errorsOf({ ...HIDDEN, from: '2025-02-30', to: '2025-05-20T18:00+99:00' })).toEqual([
    'from notADateTime',
    'to notADateTime',
  ]);
  expect(await admin(saveInvisibility, saved)).toEqual({ ...saved, version: 2 });
  expect(await admin.refusal(saveInvisibility, saved)).toBe('409 staleVersion');
});
