import { familyAmong } from './household';

test.each([
  ['a couple with children', [44, 41, 12, 9], [44, 41], [12, 9]],
  ['a grown child gets no link', [50, 48, 22, 16], [50, 48], [16]],
  ['a parent and a grown child are no couple', [47, 24], [47], []],
  ['a grandparent gets no link', [78, 45, 43, 10], [45, 43], [10]],
  ['siblings without their parents', [20, 19, 14], [], []],
  ['an older sibling is no guardian', [23, 14], [23], []],
  ['flatmates', [25, 26, 24], [], []],
  ['someone and their old mother', [85, 55], [], []],
])('%s', (_name, ages, adults, children) => {
  const family = familyAmong(ages.map((age) => ({ age, role: undefined, isInClub: false })));
  expect([family.adults, family.children].map((some) => some.map(({ age }) => age))).toEqual([adults, children]);
});
