import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { downloadBackup } from '@ajour/shared-domain/backup';
import { clubTransactionsImport } from '@ajour/shared-domain/imports';
import { createClub, createOrganization, deleteClub } from '@ajour/shared-domain/organizations';
import { createMember } from '@ajour/shared-domain/people';
import { sql } from 'kysely';
import { Context } from '#platform/calls';
import { sample, sampleClub, verifyFile } from '../../testing/sample-club';
import { cleanUps, migratedLocation } from '../../testing/test-stores';
import { outageOf } from './outage';
import { openPostgresStore } from './postgres/postgres-store';

const onPostgres = process.env.AJOUR_TEST_DATABASE_URL ? test : test.skip;
const PERSON = { firstName: 'New', lastName: 'Member' };

async function twoTeams() {
  const club = await sampleClub();
  const church = { churchName: 'Solvik', timeZone: 'Europe/Oslo', currency: 'NOK' };
  const { teamId: otherTeamId } = await club.admin(createOrganization, church);
  return { ...club, otherTeamId, system: () => Context.system(club.server.services) };
}

function gate() {
  let open: () => void;
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

onPostgres("writes that wait for one team's import leave the connections to everyone else", async () => {
  const { server, admin, teamId, otherTeamId, system } = await twoTeams();
  const [locked, finished] = [gate(), gate()];
  const importing = system().write(async (ctx) => {
    await ctx.team(teamId);
    locked.open();
    await finished.opened;
  });
  await locked.opened;
  const waiting = Array.from({ length: 25 }, () => admin.refusal(createMember, PERSON));
  try {
    await sleep(500);
    expect((await server.app.inject('/healthz')).statusCode).toBe(200);
    expect(await admin.inTeam(otherTeamId).refusal(createMember, PERSON)).toBe('200');
  } finally {
    finished.open();
    await importing;
  }
  expect(await Promise.all(waiting)).toEqual(Array(25).fill('200'));
  const added = server.services.store.read.selectFrom('people').select('id').where('firstName', '=', 'New');
  expect(await added.execute()).toHaveLength(26);
});

test('two writes that name two teams in opposite order both go through, and warn once', async () => {
  const { teamId, otherTeamId, system } = await twoTeams();
  const lockBoth = async (first: number, second: number) => {
    const outer = system();
    await outer.write(async (ctx) => {
      await ctx.team(first);
      ctx.warn({ code: 'staleVersion' });
      await sleep(100);
      await ctx.team(second);
    });
    return outer.warnings.length;
  };
  expect(await Promise.all([lockBoth(teamId, otherTeamId), lockBoth(otherTeamId, teamId)])).toEqual([1, 1]);
});

test('a file whose club is deleted while it is verified is a conflict', async () => {
  const { server, admin } = await sampleClub();
  const { id: clubId } = await admin(createClub, { name: 'Short-lived' });
  const { store } = server.services;
  const { write } = store;
  store.write = async (work, options) => {
    store.write = write;
    await admin(deleteClub, { id: clubId });
    return write(work, options);
  };
  await expect(verifyFile(admin, clubTransactionsImport, sample('payments/clean.csv'), { clubId })).rejects.toThrow(
    /Verify answered 409: Something that this refers to was deleted/,
  );
});

onPostgres('a connection that goes silent is given up, and the next call gets a new one', async () => {
  const url = new URL((await migratedLocation()).databaseUrl);
  const database = { host: url.hostname, port: Number(url.port) };
  const sockets: Socket[] = [];
  const relay = createServer((near) => {
    const far = connect(database);
    near.pipe(far).pipe(near);
    sockets.push(...[near, far].map((socket) => socket.on('error', () => undefined)));
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  url.port = String((relay.address() as AddressInfo).port);
  const store = openPostgresStore(url.href, { read: 1000, write: 1000, long: 1000 });
  cleanUps.push(async () => {
    await store.close();
    for (const socket of sockets) socket.destroy();
    relay.close();
  });

  const ask = (db = store.read) => sql`select 1`.execute(db);
  for (const call of [() => ask(), () => store.write(ask), () => store.snapshot(ask)]) {
    await call();
    for (const socket of sockets) socket.unpipe();
    expect(await call().catch(outageOf)).toBe('databaseAway');
  }
  await ask();
});

onPostgres('a standby that only reads is a database that is away', async () => {
  const url = new URL((await migratedLocation()).databaseUrl);
  url.searchParams.set('options', '-c default_transaction_read_only=on');
  const store = openPostgresStore(url.href);
  cleanUps.push(store.close);
  expect(await store.write((db) => db.deleteFrom('settings').execute()).catch(outageOf)).toBe('databaseAway');
});

test.each(['ENOTFOUND', 'EAI_AGAIN'])("%s in looking up the database's name is a 503", async (code) => {
  const { server, admin } = await sampleClub();
  server.services.store.write = () => Promise.reject(Object.assign(new Error('getaddrinfo'), { code }));
  expect(await admin.refusal(createMember, PERSON)).toBe('503 databaseAway');
});

test('a backup is downloaded without its audit entry only when the disk is full', async () => {
  const { server, admin } = await sampleClub();
  const failWith = (code: string) => {
    server.services.store.write = () => Promise.reject(Object.assign(new Error('No write'), { code }));
    return admin.refusal(downloadBackup);
  };
  expect([await failWith('SQLITE_FULL'), await failWith('SQLITE_BUSY')]).toEqual(['200', '503 databaseAway']);
});
