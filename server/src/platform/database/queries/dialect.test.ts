import { startTestServer } from '../../../testing/test-server';
import { insertAll } from './batches';
import { isAmong } from './dialect';

test('a list matches as "in" does, at any length and with any text, however often the statement has run', async () => {
  const { store } = (await startTestServer()).services;
  const names = ['a,b', '{"c"}', 'NULL', "d'\\", '7'];
  const season = { startDateLocal: '2025-01-01', endDateLocal: '2025-12-31', endTargetDateTimeLocal: '2025-10-31' };
  await store.write((db) =>
    insertAll(
      db,
      'clubSeasons',
      [...names, 'a', 'b'].map((name) => ({ ...season, name })),
    ),
  );
  const found = async (column, values) => {
    const matching = store.read.selectFrom('clubSeasons').where(isAmong(store.read, column, values));
    return (await matching.select('name').orderBy('id').execute()).map(({ name }) => name);
  };

  expect(await found('name', names)).toEqual(names);
  expect(await found('id', [])).toEqual([]);
  expect(
    await found(
      'id',
      Array.from({ length: 70_000 }, (_, index) => index + 6),
    ),
  ).toEqual(['a', 'b']);
  for (let run = 0; run < 40; run += 1) expect(await found('id', [(run % 5) + 1])).toEqual([names[run % 5]]);
});
