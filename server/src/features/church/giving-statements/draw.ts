import { PAYMENT_METHODS } from '@ajour/shared-domain/ledger';
import { type Column, PDF_COLOURS, type Pdf } from '#platform/pdf';
import { addressOf } from './address';
import {
  type GivingLine,
  type GivingStatement,
  homeOf,
  inSection,
  namesOf,
  SECTIONS,
  type Section,
  totalOf,
} from './giving-statement';
import { type Letterhead, localeOf } from './letterhead';
import { type Wording, wordingOf } from './wording';

const LOGO = { width: 150, height: 56 };
const TOTAL_BOX = { width: 190, height: 50, padding: 12 };
const NOTE = { size: 8, colour: PDF_COLOURS.muted };

/** What the money was for. A payment's own text is left out, since it is often the bank's. */
function purposeOf({ t, number }: Wording, { kind, clubName, fundName, description, hours }: GivingLine): string {
  const place = clubName ?? fundName;
  const what =
    kind === 'work' ? (description ?? t('kinds.work')) : (kind !== 'payment' || !place) && t(`kinds.${kind}`);
  return [place, what, hours && t('hours', { hours: number(hours) })].filter(Boolean).join(' · ');
}

function drawTable(
  pdf: Pdf,
  wording: Wording,
  { recipients }: GivingStatement,
  section: Section,
  lines: GivingLine[],
): void {
  const { t, date, amount, money } = wording;
  const isCash = section === 'cash';
  const columns: (Column & { text(line: GivingLine): string })[] = [
    { header: t('date'), width: 58, text: (line) => date(line.date) },
    ...(recipients.length > 1
      ? [
          {
            header: t('giver'),
            text: ({ personId }: GivingLine) => recipients.find(({ id }) => id === personId)?.displayName ?? '',
          },
        ]
      : []),
    { header: t('purpose'), text: (line) => purposeOf(wording, line) },
    {
      header: isCash ? t('method') : '',
      width: 62,
      text: ({ method }) => (method === 'unknown' ? '' : t(`methods.${method}`)),
    },
    { header: t('amount'), width: 110, align: 'right', text: (line) => amount(line.amount) },
  ];
  const sumRow = (label: string, summed: GivingLine[]): string[][] =>
    summed.length > 0 ? [[label, ...columns.slice(2).map(() => ''), money(totalOf(summed))]] : [];
  const ofGivers = recipients.flatMap(({ id, displayName }) =>
    sumRow(
      displayName,
      lines.filter(({ personId }) => personId === id),
    ),
  );
  // Tax offices treat notes and coins differently from what a bank can show.
  const methods = lines.some(({ method }) => method !== 'unknown') ? PAYMENT_METHODS : [];
  const ofMethods = methods.flatMap((method) =>
    sumRow(
      t(`paidBy.${method}`),
      lines.filter((line) => line.method === method),
    ),
  );

  pdf.table({
    columns,
    rows: lines.map((line) => columns.map(({ text }) => text(line))),
    totals: sumRow(t('total'), lines),
    breakdown: isCash ? [...(recipients.length > 1 ? ofGivers : []), ...ofMethods] : [],
  });
}

function drawHead(pdf: Pdf, { t, longDate }: Wording, head: Letterhead, logo: Buffer | undefined): void {
  const { doc, left, width } = pdf;
  const top = doc.y;
  const beside = { width: logo ? width - LOGO.width - 20 : width };
  if (logo) pdf.image(logo, { ...LOGO, x: left + width - LOGO.width, y: top });
  doc.y = top;
  pdf.text(head.churchName, { ...beside, size: 11, isBold: true, after: 2 });
  pdf.text(t('title'), { ...beside, size: 19, isBold: true, after: 0 });
  pdf.text(`${longDate(head.period.from)} – ${longDate(head.period.to)}`, beside);
  doc.y = Math.max(doc.y, top + LOGO.height) + 4;
  doc
    .moveTo(left, doc.y)
    .lineTo(left + width, doc.y)
    .lineWidth(1.5)
    .stroke(PDF_COLOURS.accent);
  doc.y += 18;
}

function drawSummary(pdf: Pdf, { t, money }: Wording, statement: GivingStatement, address: string[]): void {
  const { doc, left, width } = pdf;
  const [top, x] = [doc.y, left + width - TOTAL_BOX.width];
  const inBox = {
    x: x + TOTAL_BOX.padding,
    width: TOTAL_BOX.width - 2 * TOTAL_BOX.padding,
    align: 'right',
    after: 1,
  } as const;
  const total = money(totalOf(inSection(statement.lines, 'cash')));
  doc.roundedRect(x, top, TOTAL_BOX.width, TOTAL_BOX.height, 5).fill(PDF_COLOURS.tint);
  doc.y = top + 9;
  pdf.text(t('cashTotal'), { ...inBox, ...NOTE });
  pdf.text(total, { ...inBox, size: total.length > 15 ? 11 : 15, isBold: true });

  const beside = { width: width - TOTAL_BOX.width - 20, after: 1 };
  const numbers = statement.recipients.flatMap(({ externalId }) => externalId ?? []);
  doc.y = top;
  pdf.text(namesOf(statement), { ...beside, size: 11, isBold: true });
  for (const line of address) pdf.text(line, { ...beside, after: 0 });
  if (numbers.length > 0)
    pdf.text(t('memberNumber', { count: numbers.length, numbers: numbers.join(', ') }), { ...beside, ...NOTE });
  doc.y = Math.max(doc.y, top + TOTAL_BOX.height) + 16;
}

/** One statement, on pages of its own. */
export function drawStatement(pdf: Pdf, head: Letterhead, logo: Buffer | undefined, statement: GivingStatement): void {
  const locale = localeOf(head, statement);
  const wording = wordingOf(locale, head.currency);
  const { t, longDate } = wording;
  const [names, cash] = [namesOf(statement), inSection(statement.lines, 'cash')];

  pdf.startPart([t('title'), names, head.churchName].join(' · '));
  drawHead(pdf, wording, head, logo);
  drawSummary(pdf, wording, statement, addressOf(homeOf(statement), locale));
  if (cash.length === 0) pdf.text(t('noCash'));
  else {
    if (totalOf(cash) > 0) pdf.text(head.thanks || t('thanks'));
    pdf.heading(t('sections.cash'));
    drawTable(pdf, wording, statement, 'cash', cash);
  }

  const parts = { apart: statement.lines.filter(({ section }) => section !== 'cash'), club: statement.clubLines ?? [] };
  for (const part of ['apart', 'club'] as const) {
    if (parts[part].length === 0) continue;
    pdf.makeRoom(130);
    pdf.heading(t(`${part}.title`));
    pdf.text(t(`${part}.text`), NOTE);
    for (const section of SECTIONS) {
      const lines = inSection(parts[part], section);
      if (lines.length === 0) continue;
      pdf.makeRoom(70);
      pdf.text(t(`sections.${section}`), { isBold: true, after: 2 });
      drawTable(pdf, wording, statement, section, lines);
    }
  }

  pdf.doc.y += 8;
  if (head.footer) pdf.text(head.footer);
  pdf.text(t('issued', { names, church: head.churchName, date: longDate(head.issuedOn) }), NOTE);
}
