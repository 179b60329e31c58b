import { nextSeason } from './next-season';

const season = (startDateLocal: string, endDateLocal: string, endTargetDateTimeLocal: string, milestones = []) => ({
  name: '',
  startDateLocal,
  endDateLocal,
  endTargetDateTimeLocal,
  milestones,
});

test("the next season follows the latest, with its milestones, and a month's end stays one", () => {
  const latest = season('2026-09-01', '2027-08-31', '2027-06-15', [{ date: '2027-02-28', percentage: 50 }]);
  expect(nextSeason([latest, season('2025-09-01', '2026-08-31', '2026-05-01')])).toEqual(
    season('2027-09-01', '2028-08-31', '2028-06-15', [{ date: '2028-02-29', percentage: 50 }]),
  );
  expect(nextSeason([season('2026-01-01', '2026-06-30', '2026-04-30')])).toEqual(
    season('2026-07-01', '2026-12-31', '2026-10-31'),
  );
});

test('nothing is suggested for the first season, or after one of an odd length', () => {
  expect(nextSeason([])).toBeUndefined();
  expect(nextSeason([season('2026-01-10', '2026-11-20', '2026-10-31')])).toBeUndefined();
});

test.each([
  ['2026', '2027'],
  ['Sesong 2026/27', 'Sesong 2027/28'],
  ['2026–2027', '2027–2028'],
  ['Jubilee', ''],
])('after a year called %p, the name %p is suggested', (name, next) => {
  expect(nextSeason([{ ...season('2026-09-01', '2027-08-31', '2027-06-15'), name }])?.name).toBe(next);
});
