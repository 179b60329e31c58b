import { nextYear } from './next-year';

test.each([
  [[], '2025', '2025-01-01', '2025-12-31'],
  [['2026-12-31', '2024-12-31'], '2027', '2027-01-01', '2027-12-31'],
  [['2025-07-31'], '2025/26', '2025-08-01', '2026-07-31'],
])(
  'after seasons that end on %j, a new one starts filled in as %s',
  (ends, name, startDateTimeLocal, endDateTimeLocal) => {
    const seasons = ends.map((day) => ({ endDateTimeLocal: day }));
    expect(nextYear(seasons, '2025-05-15')).toEqual({ name, startDateTimeLocal, endDateTimeLocal });
  },
);
