import { peopleMatching } from './people-matching';

const people = ['Ola Berg', 'Ola Berge', 'Bjørn Sæther', 'Anne-Lise Vik', 'Ida Moen', 'Ida Moen'].map(
  (displayName, index) => ({
    personId: index + 1,
    displayName,
    externalId: String(1001 + index),
  }),
);

test.each([
  [' 1003 ', [3]],
  ['100', []],
  ['bjorn', [3]],
  ['vik lise', [4]],
  ['ola ber', [1, 2]],
  ['Ola Berg', [1]],
  ['Ida Moen', [5, 6]],
  ['', []],
])('“%s” finds %j', (typed, ids) => {
  expect(peopleMatching(people, typed).map(({ personId }) => personId)).toEqual(ids);
});
