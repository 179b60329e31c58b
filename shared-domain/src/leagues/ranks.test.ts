import { ranked } from './ranks';

test('equal scores share a rank, the next one is skipped, and no score is no rank', () => {
  const scores = { Empty: null, Åsen: 75, Refunded: -2, Low: 0, Berg: 75, Third: 74.99, Blank: null };
  const rows = ranked(Object.entries(scores).map(([name, score]) => ({ name, score })));

  expect(rows.map(({ name, rank }) => [name, rank])).toEqual([
    ['Berg', 1],
    ['Åsen', 1],
    ['Third', 3],
    ['Low', 4],
    ['Refunded', 5],
    ['Blank', null],
    ['Empty', null],
  ]);
});
