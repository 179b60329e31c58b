import { foundBy } from './search';

const names = ['Bjørn Ås', 'Łucja Żak', 'Åse Bjørnstad'];

test.each([
  [undefined, names],
  ['  ', names],
  ['AS  bjorn', ['Bjørn Ås', 'Åse Bjørnstad']],
  ['żak lucja', ['Łucja Żak']],
  ['bjorn zak', []],
])('the search %p finds the rows that hold all its words, in any order and spelling', (search, found) => {
  expect(foundBy(search, names, (name) => name)).toEqual(found);
});
