import type { User } from './data-set';
import type { Ask } from './http';
import { type Figure, ratio } from './report';
import { addressOf, type Site } from './site';
import { medians } from './timing';

const SEARCHES = ['berg', 'nora', 'haugen', 'tve', 'magnus', 'sandvik', 'ida'];

const administratorOf = (site: Site, round: number): User =>
  site.administrators[round % site.administrators.length] as User;
const searchOf = (round: number): string => SEARCHES[round % SEARCHES.length] as string;

/** Each round goes to the next team, so that the large set is not measured on a corner that stays in a cache. */
export const READS = {
  status(site: Site, round: number): Ask {
    const user = administratorOf(site, round);
    return site.get(user, '/api/ClubReports/ClubStatus', { clubId: user.clubId, clubSeasonId: site.season.id });
  },
  ledger(site: Site, round: number): Ask {
    const user = administratorOf(site, round);
    const period = { fromDate: site.season.from, toDate: site.season.to };
    return site.get(user, '/api/ClubTransactions', { clubId: user.clubId, ...period, limit: 20 });
  },
  lines(site: Site, round: number): Ask {
    const user = administratorOf(site, round);
    const period = { fromDate: site.season.from, toDate: site.season.to };
    return site.get(user, '/api/BankLines', { accountId: user.accountId, ...period, sort: '-date', limit: 20 });
  },
  search: (site: Site, round: number): Ask =>
    site.get(administratorOf(site, round), '/api/TeamMembers', { search: searchOf(round), limit: 20 }),
  searchAll: (site: Site, round: number): Ask =>
    site.get({ token: site.globalToken }, '/api/Members/All', { search: searchOf(round), limit: 20 }),
};

export async function measureReads(large: Site, usual: Site, floorUrl: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, what, rounds, growth] of [
    ['status', "A club's status", 600, 1.3],
    ['ledger', 'A ledger page', 600, 1.3],
    ['lines', 'A page of bank lines', 450, 1.3],
    ['search', 'A person search', 600, 1.3],
    // It looks at ten times the people, so only the floor bounds it.
    ['searchAll', 'A person search across all teams', 45, undefined],
  ] as const) {
    const times = await medians(rounds, {
      large: (round) => READS[name](large, round),
      usual: (round) => READS[name](usual, round),
      floor: (round) => {
        const { clubId, teamId, accountId } = administratorOf(large, round);
        const { id: seasonId, ...period } = large.season;
        const query = { clubId, teamId, accountId, seasonId, ...period, search: `%${searchOf(round)}%` };
        return { url: addressOf(floorUrl, `/${name}`, query) };
      },
    });
    figures.push(
      ratio(`${what}, to the floor`, [times.large, times.floor], 2.5),
      ratio(`${what}, to the usual set`, [times.large, times.usual], growth),
    );
  }
  return figures;
}
