import { cutJson, cutText, termsOf } from './terms';

const terms = termsOf([
  {
    firstName: 'Åse-Marie',
    middleName: 'Liv',
    lastName: 'Ødegård',
    email: 'a+b@example.org',
    cellPhone: '+48 601 234 567',
  },
  { firstName: 'A.(', lastName: '*' },
]);

test.each([
  ['fra ÅSE-MARIE ØDEGÅRD.', 'fra […].'],
  ['OEDEGAARD, AASE MARIE LIV', '[…]'],
  ['Ase Marie L. Odegard', '[…]'],
  ['ase_marie_odegard2025.csv', '[…]2025.csv'],
  ['Åse-Marie Ødegården', 'Åse-Marie Ødegården'],
  ['<A+B@example.org> aa+b@example.org', '<[…]> aa+b@example.org'],
  ['601234567, 0048 601-234-567, 48601234567', '[…], […], […]'],
  ['KID 9601234567', 'KID 9601234567'],
  ['Ab( x, A.( *', 'Ab( x, […]'],
])('“%s” becomes “%s”', (text, cut) => {
  expect(cutText(text, terms)).toBe(cut);
});

test('a name is also found across cells, and numbers are left alone', () => {
  const rows = [['Åse-Marie', 'Ødegård', 601234567], { firstName: 'Per', lastName: 'Ødegård' }];
  expect(cutJson(rows, terms)).toEqual([['[…]', '[…]', 601234567], rows[1]]);
});
