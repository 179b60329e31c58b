import { calendarYear, clampTo } from '@ajour/shared-domain/dates';
import { toAmount } from '@ajour/shared-domain/money';
import { toCurrency } from 'n2words/de-DE';
import { createPdf, PDF_COLOURS, type Pdf } from '#platform/pdf';
import { formatsOf } from '#platform/wording';
import { exemptionOf, FORM, promisedUse } from './form';
import { giftsOn, issuerOn, type Receipt } from './receipt';

const LABEL = { size: 7.5, colour: PDF_COLOURS.muted, after: 1 };
const BODY = { size: 8.5, after: 6 };
const SMALL = { size: 7, after: 3 };

function drawForm(pdf: Pdf, receipt: Receipt): void {
  const { date, money } = formatsOf('de-DE', 'EUR');
  const issuer = issuerOn(receipt);
  const year = calendarYear(receipt.year);
  const entry = (label: string, text: string, isBold = false): void => {
    pdf.text(label, LABEL);
    pdf.text(text, { isBold, after: 7 });
  };

  if (receipt.withdrawnOn)
    pdf.text(`Widerrufen am ${date(receipt.withdrawnOn)}. Diese Bestätigung ist ungültig.`, { size: 12, isBold: true });
  entry(FORM.issuer, `${issuer.name}\n${issuer.address}`);
  pdf.text(FORM.title, { size: 12, isBold: true, after: 2 });
  pdf.text(FORM.law, { ...BODY, after: 10 });
  entry(FORM.giver, `${receipt.giver}\n${receipt.address}`);
  entry(FORM.inDigits, money(receipt.total), true);
  entry(FORM.inWords, toCurrency(toAmount(receipt.total).toFixed(2)));
  entry(FORM.period, `${date(year.from)} bis ${date(clampTo(year, receipt.issuedOn))}`);

  pdf.text(`☒ ${exemptionOf(issuer, date(issuer.noticeDate))}`, BODY);
  pdf.text(promisedUse(issuer), BODY);
  pdf.text(FORM.membership, { ...SMALL, isBold: true });
  for (const sentence of [`☒ ${FORM.noMembershipFee}`, FORM.noOtherReceipt, FORM.waiver]) pdf.text(sentence, BODY);

  pdf.makeRoom(60);
  const { doc, left, width } = pdf;
  doc.y += 22;
  pdf.text(`${issuer.city}, ${date(receipt.issuedOn)}`, { after: 1 });
  doc
    .moveTo(left, doc.y)
    .lineTo(left + width, doc.y)
    .lineWidth(0.5)
    .stroke(PDF_COLOURS.ink);
  doc.y += 2;
  pdf.text(FORM.signature, { ...LABEL, after: 10 });
  pdf.text(FORM.note, { ...SMALL, isBold: true, after: 1 });
  for (const sentence of [FORM.liability, FORM.validity]) pdf.text(sentence, SMALL);
}

function drawAnnex(pdf: Pdf, receipt: Receipt): void {
  const { date, money } = formatsOf('de-DE', 'EUR');
  pdf.doc.addPage();
  pdf.heading(FORM.annex);
  pdf.table({
    columns: [
      { header: FORM.annexDate, width: 62 },
      { header: FORM.annexKind, width: 176 },
      { header: FORM.annexWaiver },
      { header: FORM.annexAmount, width: 95, align: 'right' },
    ],
    rows: giftsOn(receipt).map((gift) => [
      date(gift.date),
      gift.amount < 0 ? 'Geldzuwendung (Rückzahlung)' : 'Geldzuwendung',
      'nein',
      money(gift.amount),
    ]),
    totals: [[FORM.annexTotal, '', '', money(receipt.total)]],
  });
}

export async function receiptsPdf(receipts: readonly Receipt[]): Promise<Buffer> {
  const pdf = await createPdf({ title: FORM.title, language: 'de' });
  for (const receipt of receipts) {
    pdf.startPart(
      [`Sammelbestätigung Nr. ${receipt.number}`, receipt.withdrawnOn && 'widerrufen', receipt.giver]
        .filter(Boolean)
        .join(' · '),
    );
    drawForm(pdf, receipt);
    drawAnnex(pdf, receipt);
  }
  return pdf.bytes();
}
