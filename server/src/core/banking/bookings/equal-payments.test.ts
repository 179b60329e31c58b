import { sampleBank } from '../../../testing/sample-bank';
import { statement } from '../../../testing/statement-club';

test('a stored line stands for one row of a later file, so a further equal payment on its day is booked', async () => {
  const account = await (await sampleBank()).addAccount({ clubIds: [] });
  const gift = '2;50;Ingrid Lunde;Gave';
  await account.upload(statement(gift));
  const { lines } = await account.upload(statement(gift, gift, gift));
  expect(lines.map(({ outcome }) => outcome)).toEqual(['duplicate', 'import', 'import']);
  await account.upload(statement(gift, gift));
  expect(await account.results()).toEqual(Array(3).fill('50 Ingrid church'));
});
