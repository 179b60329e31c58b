import { languageOf } from '@ajour/shared-domain/languages';
import { Html, html } from '#platform/wording';
import { addressOf } from './address';
import {
  type GivingLine,
  type GivingStatement,
  homeOf,
  inSection,
  namesOf,
  type Recipient,
  SECTIONS,
  type Section,
  totalOf,
} from './giving-statement';
import { type Letterhead, localeOf } from './letterhead';
import { STYLESHEET } from './stylesheet';
import { type Wording, wordingOf } from './wording';

function describe(
  { t, number }: Wording,
  { kind, clubName, fundName, description, hours, method }: GivingLine,
): string {
  const words = kind === 'refund' ? [t('kinds.refund'), description] : [description ?? t(`kinds.${kind}`)];
  return [
    clubName,
    fundName,
    ...words,
    method !== 'unknown' && t(`methods.${method}`),
    hours && t('hours', { hours: number(hours) }),
  ]
    .filter(Boolean)
    .join(' · ');
}

function table(wording: Wording, { recipients }: GivingStatement, section: Section, lines: GivingLine[]): Html {
  const { t, date, amount, money } = wording;
  const isCouple = recipients.length > 1;
  const giver = ({ personId }: GivingLine): string | undefined =>
    recipients.find(({ id }) => id === personId)?.displayName;
  const sumRow = (kind: string, label: string, summed: GivingLine[]): Html =>
    html`<tr class="${kind}"><th scope="row" colspan="${isCouple ? 2 : 1}">${label}</th><td colspan="2" class="amount">${money(totalOf(summed))}</td></tr>`;
  const ownSum = ({ id, displayName }: Recipient): Html =>
    sumRow(
      'subtotal',
      displayName,
      lines.filter(({ personId }) => personId === id),
    );

  // The totals are no table footer, which a printer would repeat on every page.
  return html`<table>
<caption>${t(`sections.${section}`)}</caption>
<thead><tr><th scope="col" class="date">${t('date')}</th>${isCouple && html`<th scope="col" class="giver">${t('giver')}</th>`}<th scope="col">${t('description')}</th><th scope="col" class="amount">${t('amount')}</th></tr></thead>
<tbody>${lines.map(
    (line) =>
      html`<tr><td>${date(line.date)}</td>${isCouple && html`<td>${giver(line)}</td>`}<td>${describe(wording, line)}</td><td class="amount">${amount(line.amount)}</td></tr>\n`,
  )}</tbody>
<tbody class="sums">${isCouple && section === 'cash' && recipients.map(ownSum)}${sumRow('total', t('total'), lines)}</tbody>
</table>`;
}

function page(head: Letterhead, statement: GivingStatement): Html {
  const { recipients, lines, clubLines } = statement;
  const locale = localeOf(head, statement);
  const wording = wordingOf(locale, head.currency);
  const { t, longDate, money } = wording;
  const tables = (all: GivingLine[], sections: readonly Section[]): Html[] =>
    sections.flatMap((section) => {
      const own = inSection(all, section);
      return own.length > 0 ? table(wording, statement, section, own) : [];
    });
  const part = (name: 'apart' | 'club', content: Html[]): Html | false =>
    content.length > 0 &&
    html`<section><h2>${t(`${name}.title`)}</h2><p class="note">${t(`${name}.text`)}</p>${content}</section>`;
  const numbers = recipients.flatMap(({ externalId }) => externalId ?? []);
  const cash = inSection(lines, 'cash');

  return html`<article lang="${languageOf(locale)}">
<header>
<div><h1>${t('title')}</h1><p>${longDate(head.period.from)} &ndash; ${longDate(head.period.to)}</p></div>
<p class="church">${head.churchName}</p>
</header>
<div class="summary">
<div><p class="name">${namesOf(statement)}</p>${addressOf(homeOf(statement), locale).map((line) => html`<p>${line}</p>`)}${numbers.length > 0 && html`<p class="note">${t('memberNumber', { count: numbers.length, numbers: numbers.join(', ') })}</p>`}</div>
<dl><dt>${t('cashTotal')}</dt><dd>${money(totalOf(cash))}</dd></dl>
</div>
${cash.length > 0 ? tables(cash, ['cash']) : html`<p>${t('noCash')}</p>`}
${part('apart', tables(lines, ['work', 'opening', 'unconfirmed']))}
${part('club', tables(clubLines ?? [], SECTIONS))}
<footer>${head.footer && html`<p class="own">${head.footer}</p>`}<p class="note">${t('issued', { names: namesOf(statement), church: head.churchName, date: longDate(head.issuedOn) })}</p></footer>
</article>
`;
}

/** One file that needs nothing else, and whose own policy keeps it from loading or running anything. */
export function renderStatements(head: Letterhead, statements: readonly GivingStatement[]): Html {
  const [only, ...others] = statements;
  const subject = only && others.length === 0 ? namesOf(only) : head.churchName;
  return html`<!doctype html>
<html lang="${languageOf(head.locale)}">
<head>
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${wordingOf(head.locale, head.currency).t('title')} &ndash; ${subject}</title>
<style>${new Html(STYLESHEET)}</style>
</head>
<body><main>
${statements.map((statement) => page(head, statement))}</main></body>
</html>
`;
}
