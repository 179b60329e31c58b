import { grantRole } from '@ajour/shared-domain/access';
import { callName } from '@ajour/shared-domain/api';
import { createContribution } from '@ajour/shared-domain/church';
import { addClubTransaction } from '@ajour/shared-domain/clubs';
import { saveInvisibility, saveLeague, saveLeagueTeam, saveLeagueTeamCriteria } from '@ajour/shared-domain/leagues';
import { updateMember } from '@ajour/shared-domain/people';
import {
  deleteGift,
  downloadOwnData,
  getOwnClub,
  getOwnHistory,
  getOwnOverview,
  getOwnStatement,
  listChildren,
  listOwnContributions,
  reportGift,
  updateGift,
} from '@ajour/shared-domain/self-service';
import { exampleInput } from '../../testing/example-input';
import { sampleChurch } from '../../testing/sample-church';
import { workedExample } from '../../testing/sample-club';
import type { Api } from '../../testing/test-server';
import { selfServiceFeature } from './feature';

const ABOUT_A_PERSON = selfServiceFeature.routes
  .map(({ call }) => call)
  .filter(({ input }) => 'personId' in input.shape);
const GIFT = { contributionDateTimeLocal: '2025-03-01', amount: 75 };

/** The calls that do not treat this person as unknown to the caller. */
async function callsReaching(api: Api, personId: number) {
  const reaching: string[] = [];
  for (const call of ABOUT_A_PERSON) {
    const { statusCode, errors } = await api.reply(call, { ...(exampleInput(call) as object), personId });
    if (statusCode !== 404 || errors[0].field !== 'personId') reaching.push(callName(call));
  }
  return reaching;
}

/** All that the caller can read of their own, as one text. */
async function everythingOf(api: Api) {
  const files = [await api(getOwnStatement, { year: 2025, withClubTransactions: true }), await api(downloadOwnData)];
  const replies = [await api(getOwnOverview), await api(getOwnHistory), await api(listOwnContributions)];
  return JSON.stringify(replies) + files.map(({ bytes }) => Buffer.from(bytes).toString()).join();
}

test('a child gave 50 and the parents 900, and the child sees 50 and nothing else', async () => {
  const { server, admin, ids, give } = await sampleChurch();
  await admin(updateMember, { personId: ids.Frida, guardianIds: [ids.Ingrid, ids.Geir] });
  await give({ memberId: ids.Frida, amount: 50, description: 'Pocket money' });
  await give({ memberId: ids.Ingrid, amount: 400, description: 'Parental tithe' });
  await give({ memberId: ids.Geir, amount: 500, description: 'Parental tithe' });
  const [frida, ingrid] = [await server.as(ids.Frida), await server.as(ids.Ingrid)];

  const { data } = await frida.reply(listOwnContributions);
  expect(data).toMatchObject([{ memberId: ids.Frida, amount: 50 }]);
  expect(await frida(getOwnHistory)).toMatchObject({ lines: [{ amount: 50 }], totals: { churchCash: 50 } });
  const seen = await everythingOf(frida);
  expect(seen).toContain('Pocket money');
  expect(seen).not.toContain('Parental tithe');
  expect(await callsReaching(frida, ids.Ingrid)).toEqual([]);

  expect((await ingrid(listOwnContributions)).page.sum).toBe(400);
  expect((await ingrid(listOwnContributions, { personId: ids.Frida })).page.sum).toBe(50);
});

test("a member reaches nobody else's lines, and an administrator's role opens none here", async () => {
  const { server, admin, ids, organizationId } = await workedExample();
  const gift = await (await server.as(ids.Bjørn))(reportGift, GIFT);
  await admin(grantRole, { organizationId, roleId: 2, userId: ids.Hanna });

  for (const api of [await server.as(ids.Anna), await server.as(ids.Hanna)]) {
    for (const other of [ids.Bjørn, ids.Frida, 99_999]) expect(await callsReaching(api, other)).toEqual([]);
    expect(await api.refusal(updateGift, { id: gift.id, amount: 1 })).toBe('404 notFound');
    expect(await api.refusal(deleteGift, { id: gift.id })).toBe('404 notFound');
  }
});

test("a spouse sees the pooled totals, and none of the other's lines", async () => {
  const { server, admin, ids, clubId, teamId } = await workedExample();
  const secret = { amount: 123, description: 'Kept to himself' };
  await admin(addClubTransaction, { ...secret, clubId, userId: ids.Erik, transactionDate: '2025-05-01' });
  await admin(createContribution, { ...GIFT, ...secret, teamId, memberId: ids.Erik });
  const dina = await server.as(ids.Dina);

  expect((await dina(getOwnOverview)).accounts).toMatchObject([
    {
      progress: { target: 10_000, paid: 5123 },
      household: { spouseName: 'Erik', ownPaid: 0 },
      targets: [{ amount: 6000 }],
    },
  ]);
  expect((await dina(getOwnHistory)).lines).toEqual([]);
  expect(await everythingOf(dina)).not.toContain(secret.description);
  expect(await everythingOf(await server.as(ids.Erik))).toContain(secret.description);
  expect(await callsReaching(dina, ids.Erik)).toEqual([]);
});

test("a guardian's rights end on the 18th birthday, at the team's midnight", async () => {
  const { server, ids } = await workedExample();
  server.setClock('2031-02-10T22:59:00Z');
  const ingrid = await server.as(ids.Ingrid);
  const gift = await ingrid(reportGift, { ...GIFT, personId: ids.Frida });
  expect(await ingrid(listChildren)).toMatchObject([{ personId: ids.Frida, age: 17 }]);
  expect(await callsReaching(ingrid, ids.Frida)).toEqual(ABOUT_A_PERSON.map(callName));

  server.setClock('2031-02-10T23:00:00Z');
  expect(await ingrid(listChildren)).toEqual([]);
  expect(await callsReaching(ingrid, ids.Frida)).toEqual([]);
  expect(await ingrid.refusal(deleteGift, { id: gift.id })).toBe('404 notFound');
});

test("a club's figures need five counted people, and are hidden with the standings", async () => {
  const { server, admin, ids, clubId } = await workedExample();
  const league = await admin(saveLeague, { name: 'Fjord league', calculationMode: 0 });
  const { id: leagueTeamId } = await admin(saveLeagueTeam, { name: 'Ungdom', leagueId: league.id });
  await admin(saveLeagueTeamCriteria, {
    leagueTeamCriteriaToAdd: [{ leagueTeamId, clubId }],
    leagueTeamCriteriaIdsToDelete: [],
  });
  const ingrid = await server.as(ids.Ingrid);
  const ofChild = () => ingrid(getOwnClub, { personId: ids.Frida });
  const hidden = { isActive: true, from: '2025-05-01T00:00', to: '2025-06-01T00:00', message: 'Wait and see' };

  expect(await ingrid(getOwnClub)).toBeNull();
  expect(await ofChild()).toMatchObject({
    figures: { status: 52.22, onTrackShare: 66.67, counted: 6, members: 8 },
    standings: { rows: [{ name: 'Ungdom', score: 52.22, rank: 1 }] },
  });
  await admin(saveInvisibility, { ...hidden, isScoreLimited: false });
  expect(await ofChild()).toMatchObject({ figures: null, standings: { message: 'Wait and see', rows: [] } });
  await admin(saveInvisibility, { ...hidden, isScoreLimited: true });
  expect(await ofChild()).toMatchObject({ figures: { status: 52.22 }, standings: { rows: [{ rank: null }] } });

  await admin(updateMember, { personId: ids.Cato, clubId: null });
  expect((await ofChild()).figures).toMatchObject({ counted: 5 });
  await admin(updateMember, { personId: ids.Hanna, clubId: null });
  expect(await ofChild()).toMatchObject({ figures: null, standings: { rows: [{ score: null }] } });
});
