import { openGroups } from './open-groups';

const folds = (remembered: Record<string, number> = {}) =>
  Object.entries({ clubs: 9, church: 3, treasury: 5, setup: 11 }).map(([name, rows]) => ({
    name,
    rows,
    remembered: remembered[name],
  }));

test('groups open while there is room: the current one, then the last opened, then the others in order', () => {
  expect(openGroups(folds(), 12, [])).toEqual(['clubs', 'church']);
  expect(openGroups(folds({ clubs: 0 }), 12, [])).toEqual(['church', 'treasury']);
  expect(openGroups(folds({ setup: 1, treasury: 2 }), 12, [])).toEqual(['treasury', 'church']);
  expect(openGroups(folds({ setup: 0, clubs: 3 }), 12, ['setup'])).toEqual(['setup']);
  expect(openGroups(folds(), 4, [undefined, 'clubs'])).toEqual(['clubs']);
});
