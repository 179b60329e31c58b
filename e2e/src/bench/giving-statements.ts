import assert from 'node:assert/strict';
import type { User } from './data-set';
import { ask } from './http';
import { READS } from './reads';
import type { Figure } from './report';
import { peakMegabytes, type Site } from './site';
import { whileReading } from './timing';

/** The first team has 1,000 givers, each with a gift a month. */
export async function measureGivingStatements(site: Site): Promise<Figure[]> {
  const selection = { fromDate: site.season.from, toDate: site.season.to, progressKey: 'benchmark' };
  const making = site.get(site.administrators[0] as User, '/api/GivingStatements/Pdf', selection);
  const read = READS.status(site, 10);
  // A fresh server's first answer is slow by itself.
  await ask(read);
  const { result, slowestRead } = await whileReading(read, () => ask(making));
  assert.equal(result.text.match(/\/Type \/Page\n/g)?.length, 1000);
  return [
    { what: '1,000 giving statements as one PDF', value: result.ms, unit: 'ms' },
    { what: 'The slowest other read during them', value: slowestRead, unit: 'ms', budget: 250 },
    { what: 'Memory during them', value: peakMegabytes(site), unit: 'MB', budget: 600 },
  ];
}
