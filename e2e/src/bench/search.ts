import assert from 'node:assert/strict';
import { type Ask, ask, dataOf } from './http';
import { READS } from './reads';
import { type Figure, ratio } from './report';
import { addressOf, type Site } from './site';
import { medians, whileReading } from './timing';

const NAMES = ['berg', 'nora', 'haugen', 'tve', 'magnus', 'sandvik', 'ida'];

const nameOf = (round: number): string => NAMES[round % NAMES.length] as string;
const amountOf = (round: number): number => 600 + round;

/** The search of a global administrator, which covers every team and ledger. */
export async function measureSearch(site: Site, floorUrl: string): Promise<Figure[]> {
  const search = (q: string): Ask => site.get({ token: site.globalToken }, '/api/Search', { q });
  for (const [q, kind] of [
    [nameOf(0), 'person'],
    [String(amountOf(0)), 'payment'],
  ] as const)
    assert.equal(dataOf<{ kind: string }[]>(await ask(search(q)))[0]?.kind, kind);

  const times = await medians(21, {
    name: (round) => search(nameOf(round)),
    amount: (round) => search(String(amountOf(round))),
    floor: (round) => ({
      url: addressOf(floorUrl, '/everywhere', { search: `%${nameOf(round)}%`, amount: amountOf(round) * 100 }),
    }),
  });
  const { slowestRead } = await whileReading(READS.status(site, 0), () =>
    medians(6, { amount: (round) => search(String(amountOf(round))) }),
  );
  return [
    ratio('The search across all teams by a name, to the floor', [times.name, times.floor], 3),
    ratio('The search across all teams by an amount, to the floor', [times.amount, times.floor], 3),
    { what: 'The slowest other read during a search', value: slowestRead, unit: 'ms', budget: 250 },
  ];
}
