import { seasonTasks } from './season-tasks';

const season = (year: number) => ({ id: year, name: String(year), endDateLocal: `${year}-12-31` });
const club = (clubId: number, more = {}) => ({
  clubId,
  clubName: `Club ${clubId}`,
  totalTarget: 0,
  pendingProposals: 0,
  isClosed: false,
  ...more,
});

const last = {
  season: season(2025),
  clubs: [
    club(1, { totalTarget: 100 }),
    club(2, { totalTarget: 100, isClosed: true }),
    club(3, { totalTarget: 100, isClosed: true }),
    club(4),
  ],
};
const now = {
  season: season(2026),
  clubs: [club(1, { pendingProposals: 5 }), club(2), club(3, { totalTarget: 100 }), club(4)],
};
const tasksOn = (today: string) =>
  seasonTasks(now, last, today).map((task) => `${task.club.clubName} ${task.what} ${task.season.name}`);

test('in a new season, a club that had targets is asked to close the last one and to propose again', () => {
  expect(tasksOn('2026-01-01')).toEqual(['Club 1 unclosed 2025', 'Club 2 unproposed 2026']);
});

test.each(['2025-12-31', '2027-01-01'])('outside the new season, on %s, nothing is asked', (today) => {
  expect(tasksOn(today)).toEqual([]);
});
