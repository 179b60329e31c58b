import fc from 'fast-check';
import {
  addDays,
  ageOn,
  dateIn,
  daysBetween,
  isIsoDate,
  lastDayOfMonth,
  monthEnds,
  PERIOD_PRESETS,
  presetPeriod,
} from '.';

const SEEDED = { seed: 1, numRuns: 300 };
const date = fc.integer({ min: 0, max: 40_000 }).map((days) => addDays('1950-01-01', days));

test('adding days and counting them agree, across summer time and leap years', () => {
  fc.assert(
    fc.property(
      date,
      fc.integer({ min: -800, max: 800 }),
      (from, days) => isIsoDate(addDays(from, days)) && daysBetween(from, addDays(from, days)) === days,
    ),
    SEEDED,
  );
});

test('a period has one end in each month that it touches, and the last is its own', () => {
  fc.assert(
    fc.property(date, fc.nat(800), (from, length) => {
      const to = addDays(from, length);
      const months = new Set(Array.from({ length: length + 1 }, (_, day) => addDays(from, day).slice(0, 7)));
      expect(monthEnds({ from, to })).toEqual([
        ...[...months].slice(0, -1).map((month) => lastDayOfMonth(`${month}-01`)),
        to,
      ]);
    }),
    { ...SEEDED, numRuns: 50 },
  );
});

test.each(['2025-02-29', '2025-04-31', '2025-13-01', '25-01-01', '2025-1-1', '0001-01-01', ''])(
  '%p is no date',
  (text) => {
    expect(isIsoDate(text)).toBe(false);
  },
);

test("today is the team's", () => {
  const moment = new Date('2025-12-31T23:30:00Z');
  expect([dateIn('Europe/Oslo', moment), dateIn('America/Chicago', moment)]).toEqual(['2026-01-01', '2025-12-31']);
});

test('age turns on the birthday', () => {
  expect([ageOn('2031-02-10', '2013-02-11'), ageOn('2031-02-11', '2013-02-11')]).toEqual([17, 18]);
  expect([ageOn('2026-02-28', '2008-02-29'), ageOn('2026-03-01', '2008-02-29')]).toEqual([17, 18]);
});

test('the presets include both ends', () => {
  expect(PERIOD_PRESETS.map((preset) => Object.values(presetPeriod(preset, '2024-03-03')).join(' '))).toEqual([
    '2024-02-26 2024-03-03',
    '2024-03-01 2024-03-31',
    '2024-02-03 2024-03-03',
    '2024-01-01 2024-12-31',
    '2023-01-01 2023-12-31',
  ]);
});
