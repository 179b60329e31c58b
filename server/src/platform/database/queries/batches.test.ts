import { startTestServer } from '../../../testing/test-server';
import { insertAll } from './batches';

test('rows are stored as they are given, whatever their text, and a missing column takes its default', async () => {
  const { store } = (await startTestServer()).services;
  const texts = ['"\\ud83d\\\\"', "'); --", 'line\nbreak\t😀', '{"a":[1]}', 'null', 'NULL', ' a, {b} ', ''];
  const season = { startDateLocal: '2025-01-01', endDateLocal: '2025-12-31', endTargetDateTimeLocal: '2025-10-31' };
  await store.write(async (db) => {
    await insertAll(
      db,
      'clubSeasons',
      [...texts, 'cut 😀'.slice(0, 5)].map((name) => ({ ...season, name })),
    );
    await insertAll(db, 'clubSeasons', [
      { ...season, name: 'a', version: 7 },
      { ...season, name: 'b', version: undefined },
    ]);
  });

  const rows = await store.read.selectFrom('clubSeasons').selectAll().orderBy('id').execute();
  expect(rows.map(({ name }) => name)).toEqual([...texts, expect.stringMatching(/^cut \ufffd+$/), 'a', 'b']);
  expect(rows.slice(-2)).toMatchObject([{ ...season, version: 7 }, { version: 1 }]);
});

test('a bad row in a later batch fails the whole write with its own error', async () => {
  const { store } = (await startTestServer()).services;
  const rows = Array.from({ length: 3500 }, (_, index) => ({ key: `k${index === 1500 ? 0 : index}`, value: '' }));
  const stored = () => store.read.selectFrom('settings').select('key').execute();
  const before = await stored();

  // SQLite's driver keeps the `Error` of the first test file that loaded it, which `toThrow` takes for no error.
  await expect(store.write((db) => insertAll(db, 'settings', rows))).rejects.toMatchObject({
    message: expect.stringMatching(/unique/i),
  });
  expect(await stored()).toEqual(before);
});
