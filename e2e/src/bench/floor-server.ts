import { openSqlite } from '@ajour/server/platform/database';
import Fastify from 'fastify';
import pg from 'pg';

// The floor: bare routes that run the simplest SQL for the same rows, with no sign-in, checks or rules.

type Query = Record<string, string>;
type Select = (query: Query) => Promise<unknown[]> | unknown[];

const [place = ''] = process.argv.slice(2);
const database = place.startsWith('postgres')
  ? new pg.Pool({ connectionString: place })
  : openSqlite(place, { readonly: true });

/** `:name` stands for that parameter of the address. */
function prepare(source: string): Select {
  if (!(database instanceof pg.Pool)) {
    const statement = database.prepare(source);
    return (query) => statement.all(query);
  }
  const names: string[] = [];
  const text = source.replace(/:(\w+)/g, (_, name: string) => `$${names.push(name)}`);
  return async (query) =>
    (
      await database.query(
        text,
        names.map((name) => query[name]),
      )
    ).rows;
}

const inSeason = 'date between :from and :to';
const people = (filter: string): string[] => [
  `select * from people where ${filter} "searchText" like :search order by "sortKey" limit 20`,
  `select count(*) from people where ${filter} "searchText" like :search`,
];
const ROUTES = {
  status: [
    `select "personId", sum(amount) from "clubTransactions" where "clubId" = :clubId and ${inSeason} group by 1`,
    'select "personId", "acceptedAmount" from "clubProposals" where "clubId" = :clubId and "clubSeasonId" = :seasonId',
  ],
  ledger: [
    `select entry.*, "displayName" from "clubTransactions" entry join people on people.id = "personId"
      where entry."clubId" = :clubId and ${inSeason} order by date desc limit 20`,
    `select count(*), sum(amount) from "clubTransactions" where "clubId" = :clubId and ${inSeason}`,
  ],
  lines: [
    `select * from "bankLines" where "accountId" = :accountId and ${inSeason} order by date desc limit 20`,
    `select count(*), sum(amount) from "bankLines" where "accountId" = :accountId and ${inSeason}`,
  ],
  gifts: [`select "personId", sum(amount) from contributions where "teamId" = :teamId and ${inSeason} group by 1`],
  search: people('"teamId" = :teamId and'),
  searchAll: people(''),
  everywhere: [
    'select * from people where "searchText" like :search order by "sortKey" limit 20',
    'select * from "clubTransactions" where amount = :amount order by date desc limit 20',
  ],
  standings: [`select "personId", sum(amount) from "clubTransactions" where ${inSeason} group by 1`],
};

const app = Fastify();
for (const [name, sources] of Object.entries(ROUTES)) {
  const selects = sources.map(prepare);
  app.get<{ Querystring: Query }>(`/${name}`, async ({ query }) => {
    const data = [];
    for (const select of selects) data.push(await select({ ...query }));
    return { data };
  });
}
console.log(`The floor is ready: ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
