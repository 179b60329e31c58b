import { PassThrough } from 'node:stream';
import { addClubTransaction, listClubTransactions } from '@ajour/shared-domain/clubs';
import fc from 'fast-check';
import { sql } from 'kysely';
import { sampleClub } from '../../testing/sample-club';
import { exceededLimit } from './json-shape';

test('a JSON text is measured as it would parse, whatever its strings hold', () => {
  const depthOf = (value: unknown): number =>
    typeof value === 'object' && value ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;
  const tricky = fc.string({ unit: fc.constantFrom(...'[]{},"\\a') });
  fc.assert(
    fc.property(fc.jsonValue(), tricky, (json, text) => {
      const value = [text, json, text];
      const within = (depth: number) => exceededLimit(JSON.stringify(value), { depth, length: 1e6, values: 1e6 });
      expect([within(depthOf(value)), within(depthOf(value) - 1)]).toEqual([undefined, 'depth']);
    }),
    { seed: 11, numRuns: 300 },
  );
  const limits = { depth: 9, length: 3, values: 9 };
  expect(['[1,[2,3,4],5]', '[1,[2],3,4]', '[[1,2,3],[1,2,3],[1]]'].map((text) => exceededLimit(text, limits))).toEqual([
    undefined,
    'length',
    'values',
  ]);
});

test('a list of faulty items gets its first hundred problems, and one too long to send is refused', async () => {
  const { server, admin, clubId, ids } = await sampleClub();
  const { json } = await server.app.inject({
    method: 'POST',
    url: '/api/ClubTargets/Decline',
    headers: { authorization: `Bearer ${admin.token}` },
    payload: { proposalIds: Array(4000).fill('x') },
  });
  expect(json().errors).toHaveLength(100);

  await admin(addClubTransaction, { clubId, userId: ids.Anna, transactionDate: '2025-03-30', amount: 1 });
  const columns = sql.raw('"teamId", "clubId", "personId", date, kind, amount, "searchText"');
  await server.services.store.write((db) =>
    sql`with recursive n (i) as (select 1 union all select i + 1 from n where i < 100000)
        insert into "clubTransactions" (${columns}) select ${columns} from "clubTransactions", n`.execute(db),
  );
  expect(await admin.refusal(listClubTransactions, { clubId })).toBe('400 pagingNeeded');
  expect(await admin.refusal(listClubTransactions, { clubId, limit: 5001 })).toBe('400 aboveMaximum');
  expect((await admin(listClubTransactions, { clubId, limit: 1 })).page.total).toBe(100_001);
});

test('only so many large uploads are held at once, and their room is freed when they end', async () => {
  const { server, admin } = await sampleClub();
  const start = (token = admin.token) => {
    const payload = new PassThrough();
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const reply = server.app.inject({ method: 'POST', url: '/api/Imports/People/Verify', headers, payload });
    return { finish: () => payload.end('{}'), code: reply.then((answer) => answer.json().errors[0].code) };
  };

  for (let round = 0; round < 2; round += 1) {
    const uploads = [start(), start(), start()];
    expect(await Promise.race(uploads.map(({ code }) => code))).toBe('tooManyUploads');
    expect(await start('ajour_unknown').code).toBe('notSignedIn');
    for (const { finish } of uploads) finish();
    expect((await Promise.all(uploads.map(({ code }) => code))).sort()).toEqual([
      'required',
      'required',
      'tooManyUploads',
    ]);
  }
});
