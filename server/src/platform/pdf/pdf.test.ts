import { pdfPages } from '../../testing/pdf-pages';
import { createPdf } from '.';

test('a table runs over pages with its header, and each part has its own heading and page numbers', async () => {
  const pdf = await createPdf({ title: 'Gifts', language: 'en' });
  pdf.startPart('Żółć Łęcka');
  pdf.table({
    columns: [{ header: 'Week' }, { header: 'Amount', width: 80, align: 'right' }],
    rows: Array.from({ length: 52 }, (_, week) => [`Week ${week + 1}`, '10']),
    totals: [['Total', '520']],
  });
  pdf.startPart('Bjørn Ås');
  pdf.text('Nothing\twas given.');

  const [first, second, third, ...rest] = pdfPages(await pdf.bytes());
  expect(first).toMatch(/^Week Amount Week 1 10 .* Żółć Łęcka 1 \/ 2$/);
  expect(second).toMatch(/^Week Amount .* Week 52 10 Total 520 Żółć Łęcka 2 \/ 2$/);
  expect([third, rest]).toEqual(['Nothing was given. Bjørn Ås 1 / 1', []]);
});

test('a letter stays text in a later document, after an earlier one drew it as a part of another', async () => {
  for (const text of ['Ñ Ÿ ﬁ', 'N Y fi']) {
    const pdf = await createPdf({ title: 'Letters', language: 'en' });
    pdf.startPart('');
    pdf.text(text);
    expect(pdfPages(await pdf.bytes())).toEqual([`${text.normalize('NFKC')} 1 / 1`]);
  }
});
