import { MIN_PASSWORD_LENGTH } from '@ajour/shared-domain/accounts';
import { intlTag, type Locale, languageOf } from '@ajour/shared-domain/languages';
import { Html, html, translatorOf } from '#platform/wording';
import { demoPage } from './demo-page';
import en from './locales/en.json';
import { FORGOT_PASSWORD_PATH } from './names';

export const signInTexts = translatorOf(en, (language) => import(`./locales/${language}.json`));

const LOGO = html`<svg width="28" height="28" viewBox="0 0 32 32" aria-hidden="true"><rect width="32" height="32" rx="8" fill="#4a2eff"/><path d="m9 17 5 5 9-11" fill="none" stroke="#fff" stroke-width="3.200" stroke-linecap="round" stroke-linejoin="round"/></svg>`;

function page(locale: Locale, title: string, content: Html, error?: string): string {
  const language = languageOf(locale);
  return html`<!doctype html>
<html lang="${locale.startsWith(language) ? intlTag(locale) : language}">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title} &middot; Ajour</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="/sign-in/style.css">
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

export function signInPage(locale: Locale, { name, error }: FormState, isDemo: boolean): string {
  const t = signInTexts(locale);
  // The name is filled in beforehand only after a password has been set.
  const form = html`<form method="post">
    ${name && !error && html`<p>${t('passwordSaved')}</p>`}
    ${nameField(t('name'), name)}
    <div>
      <label for="password">${t('password')}</label>
      <input id="password" name="password" type="password" autocomplete="current-password" required ${name && 'autofocus'}>
    </div>
    <button>${t('signIn')}</button>
    <a href="${FORGOT_PASSWORD_PATH}?locale=${locale}">${t('forgot.link')}</a>
  </form>`;
  if (!isDemo) return page(locale, t('signIn'), form, error);

  const { title, content } = demoPage(locale, form, name !== '');
  return page(locale, title, content, error);
}

export function setPasswordPage(
  locale: Locale,
  { name, error }: FormState,
  person: { firstName: string; displayName: string; hasLogin: boolean; place: string },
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
