import { checkInput, field } from '../api';
import { instantOf, wallClockIn } from './wall-clock';

test.each([
  ['2025-05-15', '2025-05-15T00:00:00'],
  ['2025-05-15T18:30', '2025-05-15T18:30:00'],
  ['2025-05-15 8:30:15', '2025-05-15T08:30:15'],
  ['2025-05-15T18:30:15.250', '2025-05-15T18:30:15'],
])('%s is read as %s', (text, value) => {
  expect(checkInput(field.dateTime, text)).toEqual({ ok: true, value });
});

test.each(['2025-02-30T10:00', '2025-05-15T24:00', '15.05.2025 10:00', '2025-05-15T10:00+02:00'])(
  '%s is refused',
  (text) => {
    expect(checkInput(field.dateTime, text)).toEqual({ ok: false, problems: [{ code: 'notADateTime' }] });
  },
);

test.each([
  ['Europe/Oslo', '2026-01-01T00:30:00', '2025-12-31T23:30:00.000Z'],
  ['Europe/Oslo', '2025-07-01T12:00:00', '2025-07-01T10:00:00.000Z'],
  ['America/Chicago', '2025-07-01T23:00:00', '2025-07-02T04:00:00.000Z'],
  ['Europe/Oslo', '2025-10-26T02:30:00', '2025-10-26T00:30:00.000Z'],
])('in %s, %s is %s', (zone, wallClock, instant) => {
  expect(instantOf(zone, wallClock).toISOString()).toBe(instant);
  expect(wallClockIn(zone, new Date(instant))).toBe(wallClock);
});

test('a time that summer time skips moves forward', () => {
  expect(wallClockIn('Europe/Oslo', instantOf('Europe/Oslo', '2025-03-30T02:30:00'))).toBe('2025-03-30T03:30:00');
});
