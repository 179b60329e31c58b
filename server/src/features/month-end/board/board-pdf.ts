import type { Checked, Download } from '@ajour/shared-domain/api';
import { RECONCILED_PARTS, type ReconciledPart } from '@ajour/shared-domain/banking';
import { intlTag } from '@ajour/shared-domain/languages';
import { percentage } from '@ajour/shared-domain/money';
import type { downloadBoardReport } from '@ajour/shared-domain/month-end';
import type { Context } from '#platform/calls';
import { batches } from '#platform/database';
import { type Column, createPdf, PDF_COLOURS } from '#platform/pdf';
import { formatsOf } from '#platform/wording';
import { monthEndTexts } from '../wording';
import { boardReportOf, type Report } from './board-report';
import { drawMonths } from './month-chart';

const ACCOUNTS_ACROSS = 4;

const figure = (header: string, width = 70): Column => ({ header, width, align: 'right' });

export async function boardPdf(ctx: Context, input: Checked<typeof downloadBoardReport>): Promise<Download> {
  const { rows, totals, fees, offAccounts, months, accounts } = await boardReportOf(ctx, input);
  const { locale } = ctx.caller;
  const team = await ctx.currentTeam();
  const t = monthEndTexts(locale);
  const { amount, money, longDate } = formatsOf(locale, team.currency);
  const period = `${longDate(input.fromDate)} – ${longDate(input.toDate)}`;
  const pdf = await createPdf({ title: `${t('board.title')}, ${team.name}`, language: intlTag(locale) });

  const note = (text: string, after = 4): void => pdf.text(text, { size: 8.5, colour: PDF_COLOURS.muted, after });
  const cells = ({ received, due, lastYear, otherIncome }: Report['totals']): string[] => [
    amount(received),
    amount(due),
    due > 0 ? (percentage(received, due) / 100).toLocaleString(intlTag(locale), { style: 'percent' }) : '–',
    amount(lastYear),
    amount(otherIncome),
  ];

  pdf.startPart(`${team.name} · ${period}`);
  pdf.text(t('board.title'), { size: 18, isBold: true, after: 2 });
  note(t('board.made', { date: longDate(team.today), currency: team.currency }), 10);
  pdf.text(
    t('board.summary', {
      received: money(totals.received),
      due: money(totals.due),
      lastYear: money(totals.lastYear),
      other: money(totals.otherIncome),
      fees: money(fees),
    }),
    { after: 14 },
  );

  pdf.heading(t('board.byPlace'));
  pdf.table({
    columns: [
      { header: '' },
      figure(t('board.received')),
      figure(t('board.due')),
      figure(t('board.ofDue'), 44),
      figure(t('board.lastYear')),
      figure(t('headings.otherIncome')),
    ],
    rows: rows.map((row) => [row.name, ...cells(row)]),
    totals: [[t('board.total'), ...cells(totals)]],
  });
  if (totals.work !== 0) note(t('board.work', { amount: money(totals.work) }), 12);

  pdf.heading(t('board.byMonth'));
  drawMonths(pdf, months, locale);

  pdf.heading(t('board.proof'));
  for (const some of batches(accounts, ACCOUNTS_ACROSS)) {
    const row = (part: ReconciledPart | 'total'): string[] => [
      t(`parts.${part}`),
      ...some.map((account) => amount(account[part])),
    ];
    pdf.table({
      columns: [{ header: '' }, ...some.map(({ name }) => figure(name, 84))],
      rows: RECONCILED_PARTS.map(row),
      totals: [row('total')],
    });
  }
  note(t('board.offAccounts', { amount: money(offAccounts) }));
  for (const { name, isClosed, openPoints, balances } of accounts) {
    const sentences = [
      t(isClosed ? 'board.closed' : 'board.open', { name }),
      balances && t('board.balances', { opening: money(balances.opening), closing: money(balances.closing) }),
      openPoints > 0 && t('board.openPoints'),
    ];
    note(sentences.filter(Boolean).join(' '));
  }
  return {
    name: `board_report_${input.fromDate}_${input.toDate}.pdf`,
    contentType: 'application/pdf',
    bytes: await pdf.bytes(),
  };
}
