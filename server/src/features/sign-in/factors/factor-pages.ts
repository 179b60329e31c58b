import type { Locale } from '@ajour/shared-domain/languages';
import { renderSVG } from 'uqr';
import type { Factors } from '#core/directory';
import { Html, html, translatorOf } from '#platform/wording';
import { codeField, page, passkeyButton, signInTexts } from '../pages';
import en from './locales/en.json';

export const factorTexts = translatorOf(en, (language) => import(`./locales/${language}.json`));

export interface Frame {
  locale: Locale;
  error?: string | undefined;
  /** The address to leave the page by. */
  back?: string | undefined;
}

const backLink = ({ locale, back }: Frame): Html =>
  html`${back && html`<a href="${back}">${factorTexts(locale)('back')}</a>`}`;

export function secondFactorPage(frame: Frame, factors: Factors, allowsPasskeys: boolean): string {
  const { locale, error } = frame;
  const t = factorTexts(locale);
  const hasPasskey = factors.hasPasskey && allowsPasskeys;
  const app = html`<form method="post">
    ${codeField(t('ask.appCode'))}
    <button name="step" value="appCode">${t('ask.go')}</button>
  </form>`;
  const passkey = passkeyButton(locale, 'ownPasskey', signInTexts(locale)('usePasskey'), !factors.hasAuthenticator);
  const content = html`<p>${t('ask.intro')}</p>
    ${factors.hasAuthenticator && app}
    ${hasPasskey && html`<form method="post">${passkey}</form>`}
    <details ${(error || !(hasPasskey || factors.hasAuthenticator)) && 'open'}><summary>${t('ask.lost')}</summary>
      <form method="post">
        <div>
          <label for="recovery">${t('ask.recoveryCode')}</label>
          <input id="recovery" name="code" autocomplete="off" autocapitalize="none" spellcheck="false" maxlength="40" required>
        </div>
        <button class="plain" name="step" value="recoveryCode">${t('ask.useRecoveryCode')}</button>
        <small>${t('ask.noCodes')}</small>
      </form>
    </details>
    ${backLink(frame)}`;
  return page(locale, t('ask.title'), content, error);
}

export function setUpPage(frame: Frame, allowsPasskeys: boolean): string {
  const { locale, error } = frame;
  const t = factorTexts(locale);
  const content = html`<p>${t('setUp.intro')}</p>
    ${allowsPasskeys && html`<form method="post">${passkeyButton(locale, 'addPasskey', t('passkeys.add'), true)}</form>`}
    <a class="button ${allowsPasskeys && 'plain'}" href="?view=authenticator">${t('app.add')}</a>
    ${backLink(frame)}`;
  return page(locale, t('setUp.title'), content, error);
}

export function authenticatorPage(frame: Frame, { secret, uri }: { secret: string; uri: string }): string {
  const t = factorTexts(frame.locale);
  const content = html`<p>${t('app.scan')}</p>
    <div class="qr" aria-hidden="true">${new Html(renderSVG(uri, { ecc: 'M', border: 4 }))}</div>
    <p>${t('app.orType')} <code>${secret.replace(/.{4}(?!$)/g, '$& ')}</code></p>
    <a href="${uri}">${t('app.open')}</a>
    <form method="post">
      ${codeField(t('ask.appCode'), Boolean(frame.error))}
      <button name="step" value="addAuthenticator">${t('app.confirm')}</button>
    </form>
    ${backLink(frame)}`;
  return page(frame.locale, t('app.add'), content, frame.error);
}

export function recoveryCodesPage(frame: Frame, codes: readonly string[]): string {
  const t = factorTexts(frame.locale);
  const file = `data:text/plain;charset=utf-8,${encodeURIComponent(`${codes.join('\n')}\n`)}`;
  const content = html`<p>${t('recovery.intro')}</p>
    <ul class="codes">${codes.map((code) => html`<li><code>${code}</code></li>`)}</ul>
    <a class="button plain" href="${file}" download="ajour-recovery-codes.txt">${t('recovery.download')}</a>
    <form method="post"><button name="step" value="saveRecoveryCodes">${t('recovery.saved')}</button></form>
    ${backLink(frame)}`;
  return page(frame.locale, t('recovery.title'), content, frame.error);
}
