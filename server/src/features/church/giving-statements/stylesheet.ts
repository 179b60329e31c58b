/** A statement is paper: always light, and the printer chooses the paper's size. */
export const STYLESHEET = `
@page { margin: 16mm 18mm; }
* { box-sizing: border-box; }
body { margin: 0; color: #17161f; font: 10pt/1.4 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2, p, dl, dd { margin: 0; }
article + article { break-before: page; }
header, .summary { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 8pt 24pt; }
header { padding-bottom: 10pt; border-bottom: 1.5pt solid #4a2eff; }
h1 { font-size: 19pt; letter-spacing: -0.01em; }
.church, .name { font-size: 12pt; font-weight: 600; }
.summary { align-items: flex-start; margin: 16pt 0; }
dl { padding: 7pt 12pt; border: 0.75pt solid #c9c7d4; border-radius: 5pt; text-align: right; }
dd { font-size: 16pt; font-weight: 650; font-variant-numeric: tabular-nums; }
dt, .note, thead { color: #5d5b6e; font-size: 8.5pt; }
section { margin-top: 18pt; }
h2 { font-size: 12pt; }
h2, h2 + p, caption { break-after: avoid; }
table { width: 100%; margin-top: 8pt; border-collapse: collapse; font-variant-numeric: tabular-nums; }
section table { break-inside: avoid; }
caption { font-weight: 600; text-align: left; }
th, td { padding: 2pt 8pt 2pt 0; font-weight: inherit; text-align: left; vertical-align: top; }
tr { border-bottom: 0.5pt solid #e4e3ea; break-inside: avoid; }
td:first-child, thead th { white-space: nowrap; }
.date { width: 70pt; }
.giver { width: 28%; }
.amount { padding-right: 0; text-align: right; white-space: nowrap; }
.sums tr:first-child > * { border-top: 0.75pt solid #17161f; }
.sums { break-before: avoid; break-inside: avoid; }
.sums tr { border: 0; }
.total { font-weight: 650; }
footer { margin-top: 20pt; padding-top: 8pt; border-top: 0.5pt solid #c9c7d4; break-inside: avoid; }
.own { margin-bottom: 4pt; white-space: pre-line; }
@media screen {
  body { padding: min(2vw, 16px); background: #eeedf3; }
  article { max-width: 210mm; margin: 0 auto 16px; padding: min(4vw, 16mm); background: #fff; box-shadow: 0 1px 3px #0002; }
}
@media screen and (max-width: 480px) {
  body { font-size: 8.5pt; }
  .date { width: auto; }
}
`;
