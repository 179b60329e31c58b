import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { connect } from '@ajour/server/platform/database';
import { addDays, type IsoDate } from '@ajour/shared-domain/dates';
import type { User } from './data-set';
import { type Ask, ask, dataOf } from './http';
import { READS } from './reads';
import { type Figure, ratio } from './report';
import { addressOf, type Site } from './site';
import { medians, whileReading } from './timing';

const ROUNDS = 12;

/** The calls whose figures are those of every club. */
const PATHS = {
  Standings: '/api/Leagues/Standings',
  'Their history': '/api/Leagues/Standings/History',
  'The overview': '/api/Association/Overview',
};

/** A new stamp on every club leaves the server nothing in its cache that it may use. */
async function changeEveryClub({ location }: Site): Promise<void> {
  const store = await connect(location);
  await store.write((db) => db.updateTable('clubs').set({ figureStamp: randomUUID() }).execute());
  await store.close();
}

async function changeOneClub(site: Site, round: number): Promise<void> {
  const user = site.administrators[round] as User;
  const payment = { clubId: user.clubId, userId: user.personId, transactionDate: site.season.from, amount: 100 };
  await ask(site.post(user, '/api/ClubTransactions/Add', payment));
}

export async function measureStandings(site: Site, floorUrl: string): Promise<Figure[]> {
  const league = { leagueId: site.leagueId, clubSeasonId: site.season.id };
  const read = (path: string, asOf: IsoDate = site.today): Ask =>
    site.get({ token: site.globalToken }, path, { ...league, asOf });
  const { rows } = dataOf<{ rows: { counted: number }[] }>(await ask(read(PATHS.Standings)));
  assert.equal(rows.filter(({ counted }) => counted === 250).length, 200);
  const teams = dataOf<{ counted: number }[]>(await ask(read(PATHS['The overview'])));
  assert.equal(teams.filter(({ counted }) => counted === 1000).length, 50);

  async function timed(
    path: string,
    change: typeof changeOneClub,
    to: IsoDate = site.today,
  ): Promise<[number, number]> {
    const times = await medians(ROUNDS, {
      large: (round) => change(site, round).then(() => read(path, to)),
      floor: () => ({ url: addressOf(floorUrl, '/standings', { from: site.season.from, to }) }),
    });
    return [times.large, times.floor];
  }

  const figures: Figure[] = [];
  for (const [what, path] of Object.entries(PATHS)) {
    figures.push(
      ratio(`${what} after one club has changed, to the floor`, await timed(path, changeOneClub), 0.15),
      ratio(`${what} with nothing cached, to the floor`, await timed(path, changeEveryClub), 1.5),
    );
  }
  const inMidSeason = await timed(PATHS.Standings, changeEveryClub, addDays(site.season.from, 170));
  const { slowestRead } = await whileReading(READS.status(site, 0), () =>
    medians(6, { large: () => changeEveryClub(site).then(() => read(PATHS.Standings)) }),
  );
  await changeEveryClub(site);
  const crowd = await Promise.all(
    site.members.slice(0, 100).map((member) => ask(site.get(member, PATHS.Standings, league))),
  );
  return [
    ...figures,
    ratio('Standings in mid-season with nothing cached, to the floor', inMidSeason, 1.5),
    { what: 'The slowest other read during standings', value: slowestRead, unit: 'ms', budget: 250 },
    {
      what: `The longest wait of ${crowd.length} members who ask for them at once`,
      value: Math.max(...crowd.map(({ ms }) => ms)),
      unit: 'ms',
    },
  ];
}
