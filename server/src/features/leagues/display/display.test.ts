import {
  createDisplayLink,
  createLeagueOfAllClubs,
  deleteLeague,
  getDisplay,
  getStandings,
  listDisplayLinks,
  listLeagues,
  revokeDisplayLink,
  saveInvisibility,
} from '@ajour/shared-domain/leagues';
import { createClub } from '@ajour/shared-domain/organizations';
import { startTestServer } from '../../../testing/test-server';
import { otherTeam, sampleLeague } from '../testing/sample-league';

test('a league of all clubs is made in one step, and a repeat adds only what is new', async () => {
  const { admin, withRole, query } = await sampleLeague();
  const clubAdmin = await withRole(3);
  const namesIn = async (leagueId: number) =>
    (await admin(listLeagues, { withMembers: false }))
      .find(({ id }) => id === leagueId)
      .leagueTeams.map(({ name }) => name);

  const twice = await Promise.all(['All', 'ALL'].map((name) => clubAdmin(createLeagueOfAllClubs, { name })));
  const [{ leagueId }] = twice;
  expect([twice[1].leagueId, twice.map(({ added }) => added).sort()]).toEqual([leagueId, [0, 2]]);
  await admin(createClub, { name: 'Far club' });
  expect(await clubAdmin(createLeagueOfAllClubs, { name: 'All' })).toEqual({ leagueId, added: 1 });
  const names = await namesIn(leagueId);

  const second = await clubAdmin(createLeagueOfAllClubs, { name: 'Spring' });
  expect(await namesIn(second.leagueId)).toEqual(names.map((name) => `${name} (Spring)`));
  const { rows } = await admin(getStandings, { ...query, leagueId: second.leagueId });
  expect(rows.map(({ name }) => name).sort()).toEqual(names.toSorted());
  await clubAdmin(deleteLeague, { leagueId });
  expect(await namesIn((await clubAdmin(createLeagueOfAllClubs, { name: 'Again' })).leagueId)).toEqual(names);

  await otherTeam(admin);
  const national = { name: 'National', isAssociationWide: true };
  expect(await clubAdmin.refusal(createLeagueOfAllClubs, national)).toBe('403 noAccess');
  expect((await namesIn((await admin(createLeagueOfAllClubs, national)).leagueId)).slice(2)).toEqual([
    expect.stringMatching(/^Far club \(.+\)$/),
    'Far club (Elsewhere)',
  ]);
});

test('a display link shows what a member may see, until it is hidden, revoked or expired', async () => {
  const { server, admin, withRole, query } = await sampleLeague();
  const { leagueId } = await admin(createLeagueOfAllClubs, { name: 'Cup' });
  const { store, clock } = server.services;
  const anyone = server.withToken('');
  const made = await admin.reply(createDisplayLink, { ...query, days: 1 }, { 'idempotency-key': 'one' });
  const { id, token } = made.data;

  // Exactly these fields, also for a caller whose own token would show more.
  const shown = {
    league: { name: 'Cup', colorCodeStart: '#7661ff', colorCodeEnd: '#4A2EFF' },
    seasonName: '2025',
    asOf: '2025-05-15',
    isHidden: false,
    message: null,
    rows: [
      { leagueTeamId: 1, name: expect.any(String), score: 52.22, rank: 1, counted: 6, members: expect.any(Number) },
      { leagueTeamId: 2, name: expect.any(String), score: null, rank: null, counted: 2, members: 2 },
    ],
  };
  expect([await anyone(getDisplay, { token }), await admin(getDisplay, { token })]).toEqual([shown, shown]);
  for (const table of ['leagueDisplayLinks', 'auditEntries', 'idempotencyKeys'] as const)
    expect(JSON.stringify(await store.read.selectFrom(table).selectAll().execute())).not.toContain(token);

  const hiding = { from: '2025-01-01', to: '2026-01-01', isScoreLimited: true, message: 'Wait' };
  await admin(saveInvisibility, { ...hiding, isActive: true });
  expect(await anyone(getDisplay, { token })).toEqual({ ...shown, isHidden: true, message: 'Wait', rows: [] });

  const national = await admin(createLeagueOfAllClubs, { name: 'National', isAssociationWide: true });
  const clubAdmin = await withRole(3);
  expect([
    await clubAdmin.refusal(createDisplayLink, { ...query, leagueId: national.leagueId, days: 1 }),
    await clubAdmin.refusal(createDisplayLink, { ...query, days: 367 }),
  ]).toEqual([expect.stringMatching(/^404/), expect.stringMatching(/^400/)]);

  const later = await clubAdmin(createDisplayLink, { ...query, days: 2 });
  await clubAdmin(revokeDisplayLink, { id });
  expect(await anyone.refusal(getDisplay, { token })).toBe('404 displayLinkInvalid');
  expect(await admin(listDisplayLinks, { leagueId })).toEqual([{ ...later, token: undefined }]);
  jest.spyOn(clock, 'now').mockReturnValue(new Date(later.expiresAt));
  expect(await anyone.refusal(getDisplay, { token: later.token })).toBe('404 displayLinkInvalid');
  expect(await admin(listDisplayLinks, { leagueId })).toEqual([]);
});

test('asking for a display counts toward the rate limit', async () => {
  const anyone = (await startTestServer({ rateLimit: 1 })).withToken('');
  expect(await anyone.refusal(getDisplay, { token: 'unknown' })).toBe('404 displayLinkInvalid');
  expect(await anyone.refusal(getDisplay, { token: 'unknown' })).toBe('429 tooFast');
});
