import iconv from 'iconv-lite';
import { decode } from './decode';

const textOf = (bytes: Buffer) => [...decode(bytes, 'windows-1252').pieces].join('');
/** Of an odd length, so that the ends of the pieces fall on every one of its characters. */
const ROW = 'A\u030as;🙂ø\r\n';

test.each(['utf-8', 'utf-16le'])('a long file in %s reads as its rows do, wherever its pieces end', (encoding) => {
  const bytes = iconv.encode(ROW.repeat(100_000), encoding, { addBOM: true });
  expect(new Set(textOf(bytes).split('\n'))).toEqual(new Set(['Ås;🙂ø', '']));
  expect(textOf(bytes).split('\n')).toHaveLength(100_001);
});

test('a long file without a line end loses nothing', () => {
  const text = 'Bjørn <i>'.repeat(20_000) + 'ø'.repeat(100_000);
  expect(textOf(Buffer.from(text)) === text).toBe(true);
});

test('a broken character far into a file is named by its line', () => {
  expect(() => textOf(Buffer.from(`${ROW.repeat(30_000)}\ufffd`))).toThrow(
    expect.objectContaining({ remark: { code: 'brokenCharacters', params: { line: 30_001 } } }),
  );
});
