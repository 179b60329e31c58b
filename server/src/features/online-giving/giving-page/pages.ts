import { intlTag, type Locale, languageOf } from '@ajour/shared-domain/languages';
import type { Money } from '@ajour/shared-domain/money';
import { renderSVG } from 'uqr';
import { formatsOf, Html, html, translatorOf } from '#platform/wording';
import { pathOf } from './giving-pages';
import en from './locales/en.json';
import type { PublicFund } from './public-fund';

const givingTexts = translatorOf(en, (language) => import(`./locales/${language}.json`));

/** What these pages add to the sign-in pages' styles. */
export const STYLESHEET = `
h1 { margin: 0; overflow-wrap: anywhere; }
progress { display: block; width: 100%; height: 14px; margin-bottom: 6px; accent-color: #4a2eff; }
.bank { padding-top: 16px; border-top: 1px solid var(--line); }
.bank p { white-space: pre-line; overflow-wrap: anywhere; }
main:has(.poster) { text-align: center; overflow-wrap: anywhere; }
.poster svg { display: block; width: 100%; margin: 16px 0; }
@media print { :root { --page: #fff; --surface: #fff; --text: #000; --muted: #000; } main { width: 150mm; border: 0; font-size: 18pt; } h1 { font-size: 34pt; } }
`;

function page(locale: Locale, title: string, content: Html, churchName?: string): string {
  const language = languageOf(locale);
  return html`<!doctype html>
<html lang="${locale.startsWith(language) ? intlTag(locale) : language}">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="robots" content="noindex">
    <title>${title}</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="/sign-in/style.css">
    <link rel="stylesheet" href="/give/style.css">
  </head>
  <body>
    <main>
      ${churchName && html`<p>${churchName}</p>`}
      <h1>${title}</h1>
      ${content}
    </main>
  </body>
</html>`.text;
}

function bankDetails(locale: Locale, { howToPay }: PublicFund): Html {
  return html`${howToPay && html`<div class="bank"><strong>${givingTexts(locale)('byBank')}</strong><p>${howToPay}</p></div>`}`;
}

export interface GiftForm {
  visitor: string;
  amount: string;
  error?: string | undefined;
}

export function giftPage(locale: Locale, fund: PublicFund, raised: Money | undefined, form: GiftForm): string {
  const t = givingTexts(locale);
  const { money } = formatsOf(locale, fund.currency);
  const { goal } = fund;
  const progress =
    raised !== undefined &&
    html`<div>
      ${goal ? html`<progress value="${raised}" max="${goal}" aria-labelledby="raised"></progress>` : ''}
      <p id="raised">${t(goal ? 'raisedOfGoal' : 'raised', { raised: money(raised), goal: goal ? money(goal) : '' })}</p>
    </div>`;
  const gift = html`<form method="post" action="${pathOf(fund)}">
    <input type="hidden" name="visitor" value="${form.visitor}">
    <div>
      <label for="amount">${t('amount', { currency: fund.currency })}</label>
      <input id="amount" name="amount" value="${form.amount}" inputmode="decimal" autocomplete="off" maxlength="15" required>
    </div>
    <button>${t('give')}</button>
    <small>${t('atStripe')}</small>
  </form>`;
  const content = html`${progress}
    ${form.error && html`<p role="alert">${form.error}</p>`}
    ${fund.isOpen ? gift : html`<p>${t('closed')}</p>`}
    ${bankDetails(locale, fund)}`;
  return page(locale, fund.name, content, fund.churchName);
}

export function onwardPage(locale: Locale, fund: PublicFund, url: string): string {
  const link = html`<a class="button" href="${url}">${givingTexts(locale)('onward')}</a>`;
  return page(locale, fund.name, link, fund.churchName);
}

export type Outcome = keyof typeof en.outcomes;

export function outcomePage(locale: Locale, fund: PublicFund, outcome: Outcome, amount: Money): string {
  const t = givingTexts(locale);
  const params = { amount: formatsOf(locale, fund.currency).money(amount), fund: fund.name };
  const isUnpaid = outcome === 'unpaid' || outcome === 'failed';
  const content = html`<p>${t(`outcomes.${outcome}.text`, params)}</p>
    ${outcome === 'unknown' && html`<a class="button" href="">${t('checkAgain')}</a>`}
    ${isUnpaid && [html`<a class="button" href="${pathOf(fund)}">${t('tryAgain')}</a>`, bankDetails(locale, fund)]}`;
  return page(locale, t(`outcomes.${outcome}.title`), content, fund.churchName);
}

export function posterPage(locale: Locale, fund: PublicFund, url: string): string {
  const content = html`<div class="poster">
    <strong>${givingTexts(locale)('scan')}</strong>
    <div role="img" aria-label="${url}">${new Html(renderSVG(url, { ecc: 'M', border: 4 }))}</div>
    <p>${url}</p>
  </div>`;
  return page(locale, fund.name, content, fund.churchName);
}

export function missingPage(locale: Locale): string {
  const t = givingTexts(locale);
  return page(locale, t('missing.title'), html`<p>${t('missing.text')}</p>`);
}
