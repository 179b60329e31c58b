import assert from 'node:assert/strict';
import { addMonths, firstDayOfMonth, lastDayOfMonth } from '@ajour/shared-domain/dates';
import type { User } from './data-set';
import { type Ask, ask, dataOf } from './http';
import { READS } from './reads';
import { type Figure, ratio } from './report';
import { addressOf, type Site } from './site';
import { medians, whileReading } from './timing';

const ROUNDS = 21;
/** As many as a grid asks for. */
const PAGE = { limit: 50 };

/** The first team is the large church. The year is the last twelve months, which its pledges run for. */
export async function measureChurch(site: Site, floorUrl: string): Promise<Figure[]> {
  const user = site.administrators[0] as User;
  const { teamId, accountId } = user;
  const [from, to] = [addMonths(firstDayOfMonth(site.today), -11), lastDayOfMonth(site.today)];
  const year = { fromDate: from, toDate: to };
  const reads = {
    'A page of its targets': site.get(user, '/api/MemberTargets', { teamId, ...year, ...PAGE }),
    'A page of its totals': site.get(user, `/api/TotalTargets/${teamId}/From/${from}/To/${to}`, PAGE),
    'A page of its statements': site.get(user, '/api/GivingStatements', { ...year, ...PAGE }),
    'Its giving by month': site.get(user, '/api/GivingByMonth'),
  };
  const floor = (path: string): Ask => ({ url: addressOf(floorUrl, path, { teamId, accountId, from, to }) });
  assert.equal(dataOf<unknown[][]>(await ask(floor('/gifts')))[0]?.length, 5000);

  const figures: Figure[] = [];
  for (const [what, read] of Object.entries(reads)) {
    assert(dataOf<unknown[]>(await ask(read)).length >= 12);
    const times = await medians(ROUNDS, { read: () => read, floor: () => floor('/gifts') });
    figures.push(ratio(`The large church: ${what.toLowerCase()}, to the floor`, [times.read, times.floor], 2));
  }
  const sorted = { ...reads['A page of its totals'], url: `${reads['A page of its totals'].url}&sort=-cashAmount` };
  const whenSorted = await medians(ROUNDS, { read: () => sorted, floor: () => floor('/gifts') });
  figures.push(
    ratio('The large church: its totals sorted by a column, to the floor', [whenSorted.read, whenSorted.floor]),
  );
  const lines = site.get(user, '/api/BankLines', { accountId, ...year, sort: '-date', limit: 20 });
  const times = await medians(ROUNDS, { read: () => lines, floor: () => floor('/lines') });
  figures.push(ratio('The large church: a page of its bank lines, to the floor', [times.read, times.floor], 2.5));

  const others = [
    site.get(user, '/api/GivingThisYear'),
    site.get(user, `/api/Contributions/Team/${teamId}/From/${from}/To/${to}`, PAGE),
    site.get(user, '/api/BankAccounts'),
    site.get(user, `/api/BankAccounts/${accountId}/Reconciliation`, year),
    site.get(user, '/api/Reports/Journal', { ...year, ...PAGE }),
  ];
  const waits: { path: string; ms: number }[] = [];
  for (const read of [...Object.values(reads), lines, ...others]) {
    const { slowestRead } = await whileReading(READS.status(site, 1), () => medians(3, { read: () => read }));
    waits.push({ path: new URL(read.url).pathname, ms: slowestRead });
  }
  const [worst] = waits.toSorted((one, other) => other.ms - one.ms);
  const what = `Another team's slowest read during ${waits.length} of its calls`;
  return [...figures, { what, value: worst?.ms ?? Number.NaN, unit: 'ms', budget: 250, from: worst?.path ?? '' }];
}
