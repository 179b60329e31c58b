import fc from 'fast-check';
import { fold, nameKey, sortKey } from '.';

test('names are the same in any case, and searches ignore accents too', () => {
  expect(nameKey('  ÅS   Łódź ')).toBe(nameKey('a\u030As łódź'));
  expect(fold('Bjørn SÆTHER Łukasz Wójcik')).toBe('bjorn saether lukasz wojcik');
});

test.each([
  ['nb', ['Åse', 'Øyvind', 'Ærlig', 'Zakarias', 'anna', 'Émile', 'Frida']],
  ['pl', ['Żak', 'Źródło', 'Zuzanna', 'Łucja', 'Lena', 'Maciej', 'Śliwa', 'Szymon']],
  ['de', ['Özil', 'Otto', 'Müller', 'Mutz', 'Zander']],
])('the sort key orders names as %s does', (locale, names) => {
  expect(names.toSorted((one, other) => (sortKey(one) < sortKey(other) ? -1 : 1))).toEqual(
    names.toSorted(new Intl.Collator(locale).compare),
  );
});

test('any text folds as its name key without accents', () => {
  const plain = { æ: 'ae', ø: 'o', ł: 'l', ß: 'ss', đ: 'd', œ: 'oe' };
  const unit = fc.oneof(
    fc.integer({ min: 0x20, max: 0x17f }).map((code) => String.fromCharCode(code)),
    fc.constantFrom(' ', 'a', 'Z', '\n', '\u030A', 'Σ', '한'),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 8 }), (text) => {
      const expected = nameKey(text).normalize('NFD').replace(/\p{M}/gu, '');
      expect(fold(text)).toBe(expected.replace(/[æøłßđœ]/g, (letter) => plain[letter]));
    }),
    { seed: 7, numRuns: 3000 },
  );
});
