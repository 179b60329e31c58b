import { leagueTeamMembers } from './membership';

const X = [1, 2, 3];
const Y = [4, 5];
const G = [2, 4, 9];
const H = [2, 3];

test.each([
  ['X+Y', [...X, ...Y], [], [1, 2, 3, 4, 5]],
  ['X+Y+G', [...X, ...Y], [G], [2, 4]],
  ['X+G+H', X, [G, H], [2]],
  ['a tag alone', [], [G], G],
  ['X and an empty tag', X, [[]], X],
  ['sources that share nobody', Y, [H], []],
  ['no source', [], [], []],
])('%s', (_name, clubs, tags, members) => {
  const sets = tags.map((tag) => new Set(tag));
  expect([...leagueTeamMembers(clubs, sets)]).toEqual(members);
});
