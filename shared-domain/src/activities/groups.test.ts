import { instantOf } from '../dates';
import { activityGroup } from './groups';

function groupOf(now: string, start: string, finish = start, timeZone = 'Europe/Oslo') {
  const [from, to, at] = [start, finish, now].map((time) => instantOf(timeZone, time));
  return activityGroup(from, to, at, timeZone);
}

// 2025-05-18 is a Sunday. Summer time began on Sunday 30 March, and ended on Sunday 26 October.
test.each([
  ['just before midnight, tomorrow', '2025-05-15T23:59:59', '2025-05-16T00:00:00', 'thisWeek'],
  ['at midnight, the new day', '2025-05-16T00:00:00', '2025-05-16T23:59:00', 'today'],
  ['at midnight, the day that ended', '2025-05-16T00:00:00', '2025-05-15T23:59:59', 'finished'],
  ['on Saturday, the end of Sunday', '2025-05-17T12:00:00', '2025-05-18T23:59:00', 'thisWeek'],
  ['on Sunday, the evening', '2025-05-18T12:00:00', '2025-05-18T23:59:00', 'today'],
  ['on Sunday, the start of Monday', '2025-05-18T23:59:59', '2025-05-19T00:00:00', 'next'],
  ['on Monday, the coming Sunday', '2025-05-19T00:00:00', '2025-05-25T23:59:00', 'thisWeek'],
  ['on Monday, the Monday after', '2025-05-19T00:00:00', '2025-05-26T00:00:00', 'next'],
  ['on the day of 23 hours, the next morning', '2025-03-30T00:00:00', '2025-03-31T00:30:00', 'next'],
  ['in the week with it, the Monday after', '2025-03-24T00:00:00', '2025-03-31T00:30:00', 'next'],
  ['on the day of 25 hours, its last hour', '2025-10-26T00:00:00', '2025-10-26T23:30:00', 'today'],
  ['in the week with it, its last hour', '2025-10-20T00:00:00', '2025-10-26T23:30:00', 'thisWeek'],
])('%s', (_, now, start, group) => {
  expect(groupOf(now, start)).toBe(group);
});

test('an activity that is still running is today, up to its last moment', () => {
  expect(groupOf('2025-05-19T12:00:00', '2025-05-16T18:00:00', '2025-05-19T12:00:00')).toBe('today');
  expect(groupOf('2025-05-19T12:00:01', '2025-05-16T18:00:00', '2025-05-19T12:00:00')).toBe('finished');
});

test('the zone decides which day it is', () => {
  const [now, start] = [new Date('2025-05-18T22:30:00Z'), new Date('2025-05-19T16:00:00Z')];
  expect(activityGroup(start, start, now, 'Europe/Oslo')).toBe('today');
  expect(activityGroup(start, start, now, 'America/Chicago')).toBe('next');
});
