import { sql } from 'kysely';
import { schemaColumns } from '#platform/database';
import { startTestServer } from '../testing/test-server';
import { FEATURES } from './features';

const REGISTRY = FEATURES.flatMap(({ holdings = {} }) => Object.entries(holdings));
const IS_DATE = /^(date|at)$|(At|On|Date|Local)$/;
const NAMES_PERSON = /(person|user|member|spouse|partner|guardian|child|By)Id$/i;

/** What export, merge, erasure, moves and deletions would pass over. */
function skipped(columns) {
  return columns.flatMap(({ table, column, isText, refersTo }) => {
    const holding = REGISTRY.find(([name]) => name === table)?.[1];
    if (!holding) return `${table} is not in the registry`;
    const { own, mentions = [], words = [], json = [], secrets = [], plain = [], derived = {} } = holding;
    if (own && !own.move) return `${table} says nothing of a move to another team`;
    const owner = { teams: 'team', clubs: 'club' }[refersTo] ?? { teamId: 'team', clubId: 'club' }[column];
    if (owner && column === `${owner}Id`) {
      const removal = holding[owner];
      const fits = removal && (removal === 'keep') === (refersTo === null);
      return fits ? [] : `${table}.${column} says nothing that fits of deleting a ${owner}`;
    }
    const ids = [...(own?.by ?? []), ...mentions];
    if (refersTo === 'people' || (NAMES_PERSON.test(column) && !isText))
      return ids.includes(column) ? [] : `${table}.${column} names a person`;
    if (refersTo === 'logins')
      return own?.isByLogin && ids.includes(column) ? [] : `${table}.${column} holds a login back`;
    const isListed = [...ids, ...words, ...json, ...secrets, ...plain, ...Object.keys(derived)].includes(column);
    return isListed || !isText || IS_DATE.test(column) ? [] : `${table}.${column} may hold words`;
  });
}

test('the registry covers every table, and every column that can name a person, a team or a club', async () => {
  const { store } = (await startTestServer()).services;
  const columns = await schemaColumns(store.read, store.dialect);
  expect([...new Set(skipped(columns))]).toEqual([]);

  const keyless = REGISTRY.filter(([, { own, words, json }]) => own || words || json).flatMap(
    ([table, { key = ['id'] }]) =>
      key.every((name) => columns.some((one) => one.table === table && one.column === name)) ? [] : table,
  );
  expect(keyless).toEqual([]);

  await store.write(async (db) => {
    await sql`create table diaries (entry text)`.execute(db);
    await sql`alter table guardians add column "teamId" integer references teams`.execute(db);
    await sql`alter table "targetTypes" add column "clubId" integer references clubs`.execute(db);
    await sql`alter table clubs add column motto text`.execute(db);
    await sql`alter table clubs add column chair integer references people`.execute(db);
  });
  expect(skipped(await schemaColumns(store.read, store.dialect)).sort()).toEqual([
    'clubs.chair names a person',
    'clubs.motto may hold words',
    'diaries is not in the registry',
    'guardians.teamId says nothing that fits of deleting a team',
    'targetTypes.clubId says nothing that fits of deleting a club',
  ]);
});

test('no table has two owners', () => {
  expect(new Set(REGISTRY.map(([table]) => table)).size).toBe(REGISTRY.length);
});
