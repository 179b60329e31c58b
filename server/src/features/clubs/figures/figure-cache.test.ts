import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { getAssociationOverview } from '@ajour/shared-domain/association';
import * as clubs from '@ajour/shared-domain/clubs';
import { addDays } from '@ajour/shared-domain/dates';
import { clubTransactionsImport } from '@ajour/shared-domain/imports';
import * as leagues from '@ajour/shared-domain/leagues';
import * as people from '@ajour/shared-domain/people';
import { answer, Context } from '#platform/calls';

import { seededRandom } from '../../../app/demo/random';
import { ROUTES } from '../../../app/features';
import { seasonOf } from '../../../testing/ending-season';
import { importFile, workedExample } from '../../../testing/sample-club';
import { startTestServer } from '../../../testing/test-server';
import { backUpTo, restoreFrom } from '../../backup/backup-file';
import { addLeagueTeam, addTag, otherTeam, sampleLeague } from '../../leagues/testing/sample-league';
import { seasons } from '../seasons/seasons';
import { figureCache } from './figure-cache';

const ROUNDS = 2;
const TRIES = 40;

test('whatever one server changes, the other answers as if it had cached nothing', async () => {
  const { teamId, clubId, otherClubId, season, targetType, league, ids, ...sample } = await sampleLeague();
  let { server, admin } = sample;
  const { location } = server;
  const { pick, between, chance } = seededRandom(26);
  let today = '2025-11-01';
  let reader = await startTestServer({ location, today });
  server.setClock(today);

  const clubIds = [clubId, otherClubId];
  const clubSeasonId = season.id;
  const next = await admin(clubs.createClubSeason, seasonOf(2026));
  const elsewhere = await otherTeam(admin);
  const tagId = await addTag(admin, 'Tag', [ids.Anna, ids.Dina]);
  const leagueTeamIds = [
    await addLeagueTeam(admin, league.id, 'One', [clubId]),
    await addLeagueTeam(admin, league.id, 'Both', clubIds),
    await addLeagueTeam(admin, league.id, 'Tagged', [], [tagId]),
  ];
  for (const id of clubIds)
    await admin(clubs.updateClubSettings, {
      clubSeasonId,
      clubSettings: { clubId: id, minContributionPercentage: 75 },
    });

  const questions = [
    ...clubIds.flatMap((id) => [
      [clubs.getClubStatus, { clubId: id, clubSeasonId }],
      [clubs.getMemberStatusReport, { clubId: id, clubSeasonId }],
      [clubs.getMemberStatusReport, { clubId: id, clubSeasonId: next.id }],
      [clubs.getClubProgress, { clubId: id, clubSeasonId }],
    ]),
    [leagues.getStandings, { leagueId: league.id, clubSeasonId }],
    [leagues.getStandingsHistory, { leagueId: league.id, clubSeasonId }],
    [clubs.getClubsOverview, { clubSeasonId }],
    [getAssociationOverview, { clubSeasonId }],
  ] as const;
  const askReader = async () => {
    const api = reader.withToken(admin.token).inTeam(teamId);
    return Promise.all(questions.map(([call, input]) => api(call, input)));
  };
  // Nothing is taken from the cache inside a write.
  const askUncached = () =>
    Context.system(server.services, undefined, teamId).write(async (ctx) => {
      const answers = [];
      for (const [call, input] of questions)
        answers.push(
          (
            await answer(
              ROUTES.find((route) => route.call === call),
              ctx,
              input,
            )
          ).data,
        );
      return answers;
    });

  const personIds = Object.values(ids);
  const place = () => ({ clubId: pick(clubIds), clubSeasonId });
  const member = () => ({ ...place(), personId: pick(personIds) });
  const entry = async () => pick((await admin(clubs.listClubTransactions, { clubId: pick(clubIds) })).rows)?.id ?? 0;
  const proposal = async () => pick(await admin(clubs.listClubProposals, place()))?.id ?? 0;
  const send = (call, input) => admin.reply(call, input);
  async function newMember() {
    const { personId } = await admin(people.createMember, {
      firstName: `New${between(1, 1e6)}`,
      lastName: 'Member',
      clubId: pick(clubIds),
    });
    await check('joining');
    return personId;
  }
  const backup = join(server.location.data, 'test.backup');
  await backUpTo(backup, server.location);

  const CHANGES = {
    pay: () =>
      send(clubs.addClubTransaction, {
        ...place(),
        userId: pick(personIds),
        transactionDate: addDays(today, -between(0, 200)),
        amount: between(1, 30_000),
      }),
    correct: async () => send(clubs.updateClubTransaction, { id: await entry(), amount: between(1, 9000) }),
    redate: async () =>
      send(clubs.updateClubTransaction, { id: await entry(), transactionDate: addDays(today, -between(0, 400)) }),
    remove: async () => send(clubs.deleteClubTransaction, { clubTransactionId: await entry() }),
    import: () =>
      importFile(admin, clubTransactionsImport, `externalId,date,amount\n1001,${today},${between(1, 9000)}`, {
        clubId,
      }).catch(() => undefined),
    async accept() {
      await send(clubs.proposeToMany, {
        ...place(),
        clubTargetTypeId: targetType.id,
        basis: 'amount',
        totalProposedAmount: between(100, 9000),
      });
      await send(clubs.acceptClubProposals, { proposalIds: [await proposal()], note: 'On paper' });
    },
    archive: async () => send(clubs.archiveClubProposals, { id: await proposal() }),
    rename: () => send(people.updateMember, { personId: pick(personIds), lastName: `M${between(1, 1e6)}` }),
    marry: () =>
      send(people.updateMember, { personId: pick(personIds), spouseId: chance(0.5) ? pick(personIds) : null }),
    move: () => send(people.moveMembers, { personIds: [pick(personIds)], clubId: pick(clubIds) }),
    deletePerson: async () => send(people.deleteMember, { personId: await newMember() }),
    merge: async () => send(people.mergeMembers, { personId: pick(personIds), duplicateId: await newMember() }),
    leaveTeam: async () => send(people.moveMembersToTeam, { personIds: [await newMember()], teamId: elsewhere.teamId }),
    async erase() {
      const personId = await newMember();
      const { displayName } = await admin(people.updateMember, { personId, firstName: 'Gone' });
      await check('rename');
      await send(people.eraseMember, { personId, displayName });
    },
    exclude: () => send(clubs.setMemberExclusion, { ...member(), isExcluded: chance(0.6) }),
    async transfer() {
      const household = member();
      await send(clubs.transferToNextSeason, { ...household, amount: between(1, 50) });
      if (!(await check('transfer'))) return;
      await send(people.moveMembers, { personIds: [household.personId], clubId: pick(clubIds) });
      await check('move');
      await send(clubs.undoTransfer, household);
    },
    async close() {
      const closed = place();
      await send(clubs.closeSeason, { ...closed, carry: pick(['available', 'nothing']) });
      await check('close');
      for (const change of [CHANGES.marry, CHANGES.move, CHANGES.milestones]) await change();
      await check('while closed');
      await send(clubs.reopenSeason, { ...closed, reason: 'A test' });
    },
    milestones: () =>
      send(clubs.updateClubSeason, {
        id: season.id,
        ...seasonOf(2025),
        milestones: [
          { date: `2025-0${between(1, 9)}-15`, percentage: between(1, 99) },
          { date: '2025-10-31', percentage: 100 },
        ],
      }),
    seasonDates: () =>
      send(clubs.updateClubSeason, {
        id: season.id,
        ...seasonOf(2025),
        startDateLocal: `2025-0${between(1, 3)}-01`,
        milestones: [],
      }),
    lineUp: () =>
      send(leagues.saveLeagueTeamCriteria, {
        leagueTeamCriteriaToAdd: [
          {
            leagueTeamId: pick(leagueTeamIds),
            ...(chance(0.5) ? { clubId: pick(clubIds) } : { leagueTeamTagId: tagId }),
          },
        ],
      }),
    tag: () =>
      send(leagues.saveLeagueTagMembers, {
        clubMemberLeagueTeamTagsToAdd: [{ leagueTeamTagId: tagId, clubMemberId: pick(personIds) }],
      }),
    async leaveLineUp() {
      const criteria = (await admin(leagues.listLeagueTeams, {})).flatMap((team) => team.leagueTeamCriteria);
      await send(leagues.saveLeagueTeamCriteria, { leagueTeamCriteriaIdsToDelete: [pick(criteria)?.id] });
    },
    async untag() {
      const links = await admin(leagues.listLeagueTagMembers, { leagueTeamTagId: tagId });
      await send(leagues.saveLeagueTagMembers, { clubMemberLeagueTeamTagsIdsToDelete: [pick(links)?.id] });
    },
    renameLeagueTeam: () =>
      send(leagues.saveLeagueTeam, { id: pick(leagueTeamIds), leagueId: league.id, name: `T${between(1, 1e6)}` }),
    mode: () => send(leagues.saveLeague, { id: league.id, name: 'Cup', calculationMode: between(0, 2) }),
    async midnight() {
      today = addDays(today, 1);
      for (const { setClock } of [server, reader]) setClock(today);
    },
    async restore() {
      const { store } = reader.services;
      await Promise.all([server.stop(), reader.stop()]);
      await restoreFrom(backup, location, { replace: true });
      [server, reader] = [await startTestServer({ location, today }), await startTestServer({ location, today })];
      admin = server.withToken(admin.token).inTeam(teamId);
      // A cache belongs to its store. A restart would empty it, and keeping it is the harder case.
      reader.services.store = Object.assign(store, reader.services.store);
    },
  };

  let last = JSON.stringify(await askReader());
  /** Resolves to whether the answers have changed. */
  async function check(after: string) {
    const [given, uncached] = [await askReader(), await askUncached()];
    expect({ after, answers: given }).toEqual({ after, answers: JSON.parse(JSON.stringify(uncached)) });
    const before = last;
    last = JSON.stringify(given);
    return before !== last;
  }

  // A random change is often refused or changes nothing, so each kind is tried until it shows in an answer.
  const unseen = new Set(Object.keys(CHANGES));
  for (let round = 0; round < ROUNDS; round += 1) {
    const order = Object.keys(CHANGES)
      .map((name) => ({ name, rank: between(0, 1e6) }))
      .sort((one, other) => one.rank - other.rank);
    for (const { name } of order) {
      for (let tries = unseen.has(name) ? TRIES / ROUNDS : 1; tries > 0; tries -= 1) {
        await CHANGES[name]();
        if (!(await check(name))) continue;
        unseen.delete(name);
        break;
      }
    }
  }
  expect([...unseen]).toEqual([]);
}, 120_000);

test('only a changed club is worked out again, and nothing is kept from a write or beyond the limit', async () => {
  const {
    server,
    admin,
    clubId,
    otherClubId,
    ids,
    season: { id },
  } = await workedExample();
  const ctx = Context.system(server.services);
  const season = await seasons.get(ctx, id);
  const cached = figureCache<number>(1, () => 300_000);
  const pay = () =>
    admin(clubs.addClubTransaction, { clubId, userId: ids.Anna, transactionDate: '2025-05-01', amount: 1 });
  let runs = 0;
  const ask = (context: Context, key = '') =>
    cached(
      context,
      season,
      [clubId, otherClubId].map((one) => ({ clubIds: [one], dates: ['2025-05-15'], key, from: () => ++runs })),
    );

  expect([await ask(ctx), await ask(ctx)]).toEqual([
    [1, 2],
    [1, 2],
  ]);
  await admin(people.updateMember, { personId: ids.Anna, middleName: 'Marie' });
  expect(await ask(ctx)).toEqual([1, 2]);
  await pay();
  expect(await ask(ctx)).toEqual([3, 2]);
  expect([await ctx.write((writing) => ask(writing)), await ask(ctx)]).toEqual([
    [4, 5],
    [3, 2],
  ]);
  await ask(ctx, 'more than there is room for');
  await ask(ctx, 'and more');
  expect(await ask(ctx)).toEqual([10, 11]);
});

test('writers of two teams do not wait for each other’s stamps', async () => {
  const { server, admin, clubId, ids } = await workedExample();
  const far = await otherTeam(admin);
  const payment = { transactionDate: '2025-05-01', amount: 1 };
  const payFar = () => far.admin(clubs.addClubTransaction, { ...payment, clubId: far.clubId, userId: far.personId });
  // SQLite has one writer at a time anyway.
  const whileOpen = server.services.store.dialect === 'postgres' ? payFar : setImmediate;
  await server.services.store.write(async (db) => {
    await db.updateTable('clubTransactions').set({ amount: 100 }).where('clubId', '=', clubId).execute();
    await whileOpen();
  });
  const pay = () => admin(clubs.addClubTransaction, { ...payment, clubId, userId: ids.Anna });
  const paid = await Promise.all([pay, payFar, pay, payFar, pay, payFar].map((send) => send()));
  expect(new Set(paid.map(({ id }) => id)).size).toBe(6);
});
