import { read } from 'xlsx';
import { workbookBytes } from './workbook-bytes';

test('amounts are number cells, dates are date cells, and a formula stays text', () => {
  const columns = [
    { header: 'Date', type: 'date' },
    { header: 'Amount', type: 'money' },
    { header: 'Text' },
    { header: 'Status', type: 'percent' },
  ] as const;
  const rows = [
    ['2025-03-30', 1250.5, '=1+1', 52.22],
    ['2025-10-26', 749.5, '00123', null],
  ];
  const { Sheets } = read(workbookBytes([{ name: 'Gifts: 2024/25', columns, rows }]));
  const sheet = Sheets['Gifts  2024 25'];

  expect([sheet.B2.t, sheet.B3.t, sheet.B2.v + sheet.B3.v]).toEqual(['n', 'n', 2000]);
  expect([sheet.C2.t, sheet.C2.v, sheet.C2.f, sheet.C3.v]).toEqual(['s', '=1+1', undefined, '00123']);
  expect([sheet.A2.t, sheet.A2.w, sheet.A3.w, sheet.D2.w, sheet.D3]).toEqual([
    'n',
    '2025-03-30',
    '2025-10-26',
    '52.22%',
    undefined,
  ]);
});
