import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { grantRole, permissionsOf, type RoleId, revokeRole } from '@ajour/shared-domain/access';
import { type Call, callName, callsIn } from '@ajour/shared-domain/api';
import { createContribution } from '@ajour/shared-domain/church';
import { addClubTransaction, downloadClubReport } from '@ajour/shared-domain/clubs';
import { createOrganization } from '@ajour/shared-domain/organizations';
import { createMember } from '@ajour/shared-domain/people';
import { sql } from 'kysely';
import { demoLoginName, findLoginNamed, issueApiToken } from '#core/directory';
import { Context } from '#platform/calls';
import { tableNames } from '#platform/database';
import { exampleInput } from '../testing/example-input';
import { rollBackFirstTries } from '../testing/roll-back-first-tries';
import { sampleDemo } from '../testing/sample-demo';
import { startTestServer } from '../testing/test-server';
import { CALLS } from './features';

// These tests walk the declared calls, so a new call is covered as soon as it has a route.
// Every id in an example input is 1, and the demo's first team owns the first record of every table.

const GUARDED = CALLS.filter(({ access }) => access !== 'public');

/** Every row of the first team, in every table that has a team. */
async function firstTeamsRows({ services: { store } }: Awaited<ReturnType<typeof startTestServer>>) {
  const rows: string[] = [];
  for (const table of await tableNames(store.read, store.dialect)) {
    const all = await sql<{ teamId?: number }>`select * from ${sql.table(table)}`.execute(store.read);
    rows.push(...all.rows.filter(({ teamId }) => teamId === 1).map((row) => JSON.stringify([table, row])));
  }
  return rows.sort();
}

test('every call that shared-domain declares has exactly one route', () => {
  const source = join(__dirname, '../../../shared-domain/src');
  const declared = readdirSync(source).flatMap((area) => callsIn(require(join(source, area))));
  expect(CALLS.map(callName).sort()).toEqual([...new Set(declared.map(callName))].sort());
});

test('no guarded call answers without a valid token', async () => {
  const stranger = (await startTestServer()).withToken('ajour_unknown');
  for (const call of GUARDED)
    expect([callName(call), await stranger.refusal(call, exampleInput(call))]).toEqual([
      callName(call),
      '401 notSignedIn',
    ]);
});

test.each([
  ['administrator', [2, 10]],
  ['clubAdmin', [3, 10]],
  ['churchAdmin', [4, 10]],
  ['teamAdmin', [6, 10]],
  ['auditor', [7, 10]],
  ['member', [10]],
  ['noRole', []],
] as [string, RoleId[]][])(
  'the %s is let into exactly the calls that their permissions name',
  async (persona, roles) => {
    const { server } = await sampleDemo();
    const token = await Context.system(server.services).write(async (ctx) =>
      issueApiToken(ctx, { loginId: (await findLoginNamed(ctx.db, demoLoginName(persona))).id }),
    );
    const api = server.withToken(token).inTeam(1);
    const isAllowed = ({ access }: Call) =>
      typeof access === 'string' || access.some((permission) => permissionsOf(roles).includes(permission));

    const wrong: string[] = [];
    for (const call of GUARDED.filter((candidate) => !isAllowed(candidate))) {
      const answer = await api.refusal(call, exampleInput(call));
      if (answer !== '403 noAccess') wrong.push(`${callName(call)} should be refused: ${answer}`);
    }
    // Reads go first, since a write may remove what they look at, or the caller's own role.
    const allowed = GUARDED.filter(isAllowed).sort(
      (one, other) =>
        Number(other.method === 'GET') - Number(one.method === 'GET') ||
        Number(one === revokeRole) - Number(other === revokeRole),
    );
    for (const call of allowed) {
      const answer = await api.refusal(call, exampleInput(call));
      // A call for one's own records refuses the example, which names someone else's.
      const isShutOut =
        typeof call.access !== 'string' &&
        answer === '403 noAccess' &&
        !call.access.some((name) => /^(team\.view|self\.)/.test(name));
      if (isShutOut || /^(401|5)/.test(answer)) wrong.push(`${callName(call)} should be let in: ${answer}`);
    }
    expect(wrong).toEqual([]);
  },
);

const asksToRead = ({ access }: Call) => typeof access !== 'string' && access.some((name) => name.endsWith('.read'));

test('an auditor from another church reads the books, is refused every write, and changes nothing', async () => {
  // A released report is asked for with a POST.
  expect(GUARDED.filter((call) => asksToRead(call) && call.method !== 'GET').map(callName)).toEqual([
    callName(downloadClubReport),
  ]);

  const { server, world } = await sampleDemo();
  const global = await server.as(world.personas.globalAdmin);
  const { personId } = await global.inTeam(2)(createMember, { firstName: 'Outside', lastName: 'Auditor' });
  await global(grantRole, { organizationId: 1, roleId: 7, userId: personId });
  const auditor = (await server.as(personId)).inTeam(1);

  const before = await firstTeamsRows(server);
  const contacts = world.teams[0].people.flatMap(({ email, cellPhone }) => [email ?? [], cellPhone ?? []].flat());
  const wrong: string[] = [];
  for (const call of GUARDED.filter(({ access }) => access !== 'signedIn')) {
    const { statusCode, data } = await auditor.reply(call, exampleInput(call));
    const isOwn = call.access.includes('self.manage');
    const isRead = call.method === 'GET' || asksToRead(call);
    const isWrong = isRead
      ? statusCode >= 500 || (asksToRead(call) && statusCode === 403)
      : !isOwn && statusCode !== 403 && statusCode !== 404;
    const text = JSON.stringify(data?.bytes ? Buffer.from(data.bytes).toString() : data) ?? '';
    if (isWrong || contacts.some((contact) => text.includes(contact))) wrong.push(`${callName(call)}: ${statusCode}`);
  }
  expect(wrong).toEqual([]);
  expect(await firstTeamsRows(server)).toEqual(before);
});

test("another team's administrator gets nothing of this team, by id or by header, and changes nothing", async () => {
  const { server, world } = await sampleDemo();
  const global = await server.as(world.personas.globalAdmin);
  const { teamId, organizationId } = await global(createOrganization, {
    churchName: 'Elsewhere',
    timeZone: 'Europe/Oslo',
    currency: 'NOK',
  });
  const { personId } = await global.inTeam(teamId)(createMember, { firstName: 'Other', lastName: 'Administrator' });
  await global(grantRole, { organizationId, roleId: 2, userId: personId });
  const outsider = await server.as(personId);

  const [{ people, clubs }] = world.teams;
  const secrets = [
    ...people.map(({ displayName }) => displayName),
    ...clubs.map(({ name }) => name),
    'Solvik menighet',
    '"teamId":1,',
    '"teamId":1}',
  ];
  const before = await firstTeamsRows(server);
  const wrong: string[] = [];
  // With the optional ids and without them, since a service may take another path for each.
  const attempts = GUARDED.filter(({ isAcrossTeams }) => !isAcrossTeams).flatMap((call) =>
    [exampleInput(call), exampleInput(call, { withOptionalIds: true })].map((input) => ({
      call,
      input,
      namesRecord: /"(?!clubSeasonId|roleId)(\w+Ids?|ids?)":/.test(JSON.stringify(input)),
    })),
  );
  // Those that name a record go first, while the outsider owns none.
  for (const { call, input, namesRecord } of attempts.sort(
    (one, other) => Number(other.namesRecord) - Number(one.namesRecord),
  )) {
    for (const header of [1, teamId]) {
      const { statusCode, data, errors } = await outsider.inTeam(header).reply(call, input);
      const text =
        call.reply === 'file' && statusCode === 200 ? Buffer.from(data.bytes).toString() : JSON.stringify(data);
      const isRefused = statusCode === 403 || statusCode === 404;
      if (statusCode >= 500 || (namesRecord && !isRefused) || secrets.some((secret) => text.includes(secret))) {
        wrong.push(
          `${callName(call)} with ${JSON.stringify(input)} in team ${header}: ${statusCode} ${JSON.stringify(errors)}`,
        );
      }
    }
  }
  expect(wrong).toEqual([]);
  expect(await firstTeamsRows(server)).toEqual(before);
});

test('every write that is rolled back once and run again answers as if it had run once', async () => {
  const writes = GUARDED.filter(({ method, reply }) => method !== 'GET' && reply !== 'file');
  async function answers(isRolledBack: boolean) {
    const { server, world } = await sampleDemo();
    const api = (await server.as(world.personas.administrator)).inTeam(1);
    if (isRolledBack) rollBackFirstTries(server.services.store);
    const given: string[] = [];
    for (const call of writes.filter((write) => write !== revokeRole)) {
      const { statusCode, errors, warnings } = await api.reply(call, exampleInput(call));
      given.push(`${callName(call)} ${JSON.stringify([statusCode, errors, warnings])}`);
    }
    return { given, rows: (await firstTeamsRows(server)).length };
  }
  expect(await answers(true)).toEqual(await answers(false));
});

test("no read gives someone's amounts to a role that may not see their ledger", async () => {
  const { server, world } = await sampleDemo();
  const admin = (await server.as(world.personas.globalAdmin)).inTeam(1);
  const clubSeasonId = world.seasons.running.id;
  const { personId } = await admin(createMember, { firstName: 'Quiet', lastName: 'Giver', clubId: 1 });
  const date = '2025-05-15';
  await admin(addClubTransaction, { clubId: 1, userId: personId, transactionDate: date, amount: 7531.97 });
  await admin(createContribution, { teamId: 1, memberId: personId, contributionDateTimeLocal: date, amount: 8642.08 });
  const amounts = { club: /7,?531\.?97/, church: /8,?642\.?08/ };
  const about = { personId, userId: personId, memberId: personId, clubSeasonId, fromDate: date, toDate: date };

  const seen = {};
  for (const persona of [
    'administrator',
    'clubAdmin',
    'churchAdmin',
    'teamAdmin',
    'auditor',
    'member',
    'parent',
  ] as const) {
    const api = (await server.as(world.personas[persona])).inTeam(1);
    let all = '';
    for (const call of GUARDED.filter(({ method }) => method === 'GET')) {
      const reply = await api.reply(call, { ...(exampleInput(call) as object), ...about, withClubTransactions: true });
      all += reply.data?.bytes ? Buffer.from(reply.data.bytes).toString() : JSON.stringify(reply);
    }
    seen[persona] = Object.keys(amounts).filter((ledger) => amounts[ledger].test(all));
  }
  expect(seen).toEqual({
    administrator: ['club', 'church'],
    clubAdmin: ['club'],
    churchAdmin: ['church'],
    teamAdmin: [],
    auditor: ['club', 'church'],
    member: [],
    parent: [],
  });
});
