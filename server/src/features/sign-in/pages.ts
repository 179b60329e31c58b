import { MIN_PASSWORD_LENGTH } from '@ajour/shared-domain/accounts';
import { intlTag, type Locale, languageOf } from '@ajour/shared-domain/languages';
import { CODE_DIGITS, CODE_MINUTES } from '#core/directory';
import { Html, html, translatorOf } from '#platform/wording';
import { demoPage } from './demo-page';
import { INSTALL_LINKS } from './install/manifest';
import en from './locales/en.json';
import { FORGOT_PASSWORD_PATH } from './names';
import { KEPT_DAYS } from './sessions/lifetime';

export const signInTexts = translatorOf(en, (language) => import(`./locales/${language}.json`));

const LOGO = html`<svg width="28" height="28" viewBox="0 0 32 32" aria-hidden="true"><rect width="32" height="32" rx="8" fill="#4a2eff"/><path d="m9 17 5 5 9-11" fill="none" stroke="#fff" stroke-width="3.200" stroke-linecap="round" stroke-linejoin="round"/></svg>`;

export function page(locale: Locale, title: string, content: Html, error?: string): string {
  const language = languageOf(locale);
  return html`<!doctype html>
<html lang="${locale.startsWith(language) ? intlTag(locale) : language}">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title} &middot; Ajour</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="/sign-in/style.css">
    ${new Html(INSTALL_LINKS)}
    <script src="/sign-in/page.js" defer></script>
  </head>
  <body>
    <main>
      <div class="brand">${LOGO} Ajour</div>
      <h1>${title}</h1>
      ${error && html`<p role="alert">${error}</p>`}
      ${content}
    </main>
  </body>
</html>`.text;
}

export interface FormState {
  name: string;
  error?: string | undefined;
}

function nameField(label: string, name: string, isFixed = false): Html {
  return html`<div>
    <label for="name">${label}</label>
    <input id="name" name="name" value="${name}" autocomplete="username" autocapitalize="none" maxlength="254" required ${isFixed && 'readonly'}>
  </div>`;
}

function keepField(locale: Locale, isKept: boolean): Html {
  const t = signInTexts(locale);
  return html`<div class="tick">
    <input id="keep" name="keep" type="checkbox" aria-describedby="keep-hint" ${isKept && 'checked'}>
    <label for="keep">${t('keep')}</label>
    <small id="keep-hint">${t('keepHint', { days: KEPT_DAYS })}</small>
  </div>`;
}

/** The page's script shows it where the browser has passkeys, and posts the device's answer as this step. */
export function passkeyButton(locale: Locale, step: string, label: string, isMain = false): Html {
  return html`<div class="stack" hidden>
    <button type="button" class="${!isMain && 'plain'}" data-passkey="${step}">${label}</button>
    <p role="alert" hidden>${signInTexts(locale)('passkeyFailed')}</p>
  </div>`;
}

export function codeField(label: string, isFocused = true): Html {
  return html`<div>
    <label for="code">${label}</label>
    <input id="code" name="code" class="code" inputmode="numeric" autocomplete="one-time-code" maxlength="20" required ${isFocused && 'autofocus'}>
  </div>`;
}

type KeptForm = FormState & { isKept: boolean };

interface Offer {
  isDemo: boolean;
  hasMail: boolean;
  hasPasskeys: boolean;
  /** They are on their way to change how they sign in. */
  isAgain: boolean;
}

export function signInPage(locale: Locale, { name, isKept, error }: KeptForm, offer: Offer): string {
  const t = signInTexts(locale);
  const { isDemo, hasMail, hasPasskeys, isAgain } = offer;
  const form = html`<form method="post">
    ${name && !error && html`<p>${t(isAgain ? 'signInAgain' : 'passwordSaved')}</p>`}
    ${nameField(t('name'), name)}
    <div>
      <label for="password">${t('password')}</label>
      <input id="password" name="password" type="password" autocomplete="current-password" required ${name && 'autofocus'}>
    </div>
    ${!isAgain && keepField(locale, isKept)}
    <button>${t('signIn')}</button>
    ${hasMail && html`<button class="plain" name="step" value="askForCode" formnovalidate>${t('code.ask')}</button>`}
    ${hasPasskeys && passkeyButton(locale, 'passkey', t('usePasskey'))}
    <a href="${FORGOT_PASSWORD_PATH}?locale=${locale}">${t('forgot.link')}</a>
  </form>`;
  if (!isDemo) return page(locale, t('signIn'), form, error);

  const { title, content } = demoPage(locale, form, name !== '');
  return page(locale, title, content, error);
}

/** The same for every name, so that it tells nobody who has a login. */
export function codePage(locale: Locale, { name, isKept, error }: KeptForm, signInId: string): string {
  const t = signInTexts(locale);
  const content = html`<p>${t(name.includes('@') ? 'code.sent' : 'code.sentToParent', { name })}</p>
    <form method="post">
      ${codeField(t('code.label', { digits: CODE_DIGITS }))}
      <small>${t('code.hint', { minutes: CODE_MINUTES })}</small>
      <button name="step" value="code">${t('signIn')}</button>
    </form>
    <form method="post">
      <input type="hidden" name="name" value="${name}">
      ${isKept && html`<input type="hidden" name="keep" value="on">`}
      <button class="plain" name="step" value="askForCode">${t('code.again')}</button>
      <a href="/sign-in/${signInId}">${t('code.otherWay')}</a>
    </form>`;
  return page(locale, t('code.title'), content, error);
}

export function setPasswordPage(
  locale: Locale,
  { name, isKept, error }: KeptForm,
  person: { firstName: string; displayName: string; hasLogin: boolean; place: string; holdsRole: boolean },
): string {
  const t = signInTexts(locale);
  const content = html`${person.place && html`<p class="place">${person.place}</p>`}
    <p><strong>${t('whosePassword', { name: person.displayName })}</strong></p>
    <p>${t(person.hasLogin ? 'passwordIntro' : 'invitationIntro')}</p>
    <form method="post">
      ${nameField(t('name'), name, person.hasLogin)}
      <div>
        <label for="password">${t('newPassword')}</label>
        <input id="password" name="password" type="password" autocomplete="new-password" minlength="${MIN_PASSWORD_LENGTH}" maxlength="200" required aria-describedby="hint">
        <small id="hint">${t('passwordHint', { min: MIN_PASSWORD_LENGTH })}</small>
      </div>
      ${!person.holdsRole && keepField(locale, isKept)}
      <button>${t('setPassword')}</button>
    </form>`;
  return page(locale, person.hasLogin ? t('passwordTitle') : t('welcome', { name: person.firstName }), content, error);
}

export function forgotPasswordPage(locale: Locale, { name, error }: FormState): string {
  const t = signInTexts(locale);
  const content = html`<p>${t('forgot.intro')}</p>
    <form method="post">
      ${nameField(t('forgot.address'), name)}
      <button>${t('forgot.submit')}</button>
      <small>${t('forgot.userName')}</small>
      <a href="/login">${t('toSignIn')}</a>
    </form>`;
  return page(locale, t('forgot.title'), content, error);
}

export function noticePage(
  locale: Locale,
  reason: 'signInExpired' | 'linkExpired' | 'linkRequested' | 'noMail',
): string {
  const t = signInTexts(locale);
  return page(
    locale,
    t(`${reason}.title`),
    html`<p>${t(`${reason}.text`)}</p><a class="button" href="/login">${t('toSignIn')}</a>`,
  );
}

/** `form` is the provider's own markup. */
export function signingOutPage(locale: Locale, form: string, isAutomatic: boolean): string {
  const t = signInTexts(locale);
  const content = html`${new Html(form)}
    <button form="op.logoutForm" name="logout" value="yes">${t('signOut')}</button>
    ${isAutomatic && html`<script src="/sign-in/sign-out.js"></script>`}`;
  return page(locale, t('signOut'), content);
}
