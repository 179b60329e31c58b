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
