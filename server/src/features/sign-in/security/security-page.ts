import { intlTag, type Locale } from '@ajour/shared-domain/languages';
import type { Factors } from '#core/directory';
import { type Html, html } from '#platform/wording';
import { factorTexts } from '../factors/factor-pages';
import { page, passkeyButton } from '../pages';
import type { OwnSignIn } from '../sessions/own-sessions';

export interface Security extends OwnSignIn {
  loginName: string;
  factors: Factors;
  mayChange: boolean;
  allowsPasskeys: boolean;
  /** The address of one of this page's other views. */
  addressOf(view: string): string;
}

/** The server does not know the reader's time zone, and needs none for this. */
function ago(locale: Locale, instant: string): string {
  const minutes = Math.max(0, Math.floor((Date.now() - Date.parse(instant)) / 60_000));
  const format = new Intl.RelativeTimeFormat(intlTag(locale), { numeric: 'auto' });
  if (minutes < 60) return minutes === 0 ? format.format(0, 'second') : format.format(-minutes, 'minute');
  return minutes < 1440
    ? format.format(-Math.floor(minutes / 60), 'hour')
    : format.format(-Math.floor(minutes / 1440), 'day');
}

function item(title: string, notes: (string | false | null)[], action?: Html | false): Html {
  return html`<li><div><strong>${title}</strong><small>${notes.filter(Boolean).join(' · ')}</small></div>${action}</li>`;
}

function postButton(step: string, label: string, subject: string, id: string | number, question = ''): Html {
  return html`<form method="post"><input type="hidden" name="id" value="${id}">
    <button class="plain" name="step" value="${step}" aria-label="${label}: ${subject}" data-question="${question}">${label}</button></form>`;
}

function sessionsOf(locale: Locale, { sessions }: Security): Html {
  const t = factorTexts(locale);
  const items = sessions.map(({ id, device, isCurrent, isKept, lastSeenAt }) => {
    const title = device ?? t('unknownDevice');
    const seen = isCurrent ? t('sessions.current') : lastSeenAt && t('lastUsed', { when: ago(locale, lastSeenAt) });
    return item(
      title,
      [seen, isKept && t('sessions.kept')],
      !isCurrent && postButton('endSession', t('sessions.end'), title, id),
    );
  });
  return html`<section><h2>${t('sessions.title')}</h2><ul class="items">${items}</ul></section>`;
}

function passkeysOf(locale: Locale, { passkeys, factors, mayChange, allowsPasskeys }: Security): Html {
  const t = factorTexts(locale);
  const items = passkeys.map(({ id, device, createdAt, lastUsedAt }) => {
    const title = device ?? t('unknownDevice');
    const notes = [
      t('passkeys.added', { when: ago(locale, createdAt) }),
      lastUsedAt && t('lastUsed', { when: ago(locale, lastUsedAt) }),
    ];
    return item(
      title,
      notes,
      mayChange && postButton('removePasskey', t('remove'), title, id, t('removeQuestion', { name: title })),
    );
  });
  const add = html`<form method="post">${passkeyButton(locale, 'addPasskey', t('passkeys.add'))}</form>`;
  return html`<section><h2>${t('passkeys.title')}</h2>
    <p>${t(allowsPasskeys ? 'passkeys.intro' : 'passkeys.notHere')} ${allowsPasskeys && factors.holdsRole && t('passkeys.isFactor')}</p>
    ${items.length > 0 && html`<ul class="items">${items}</ul>`}
    ${mayChange && allowsPasskeys && add}</section>`;
}

function secondFactorOf(locale: Locale, { factors, mayChange, addressOf }: Security): Html {
  const t = factorTexts(locale);
  const { isOn, isRequired, hasAuthenticator, recoveryCodes } = factors;
  const link = (view: string, label: string): Html =>
    html`<a class="button plain" href="${addressOf(view)}">${label}</a>`;
  const items = html`<ul class="items">
    ${hasAuthenticator && item(t('app.title'), [], mayChange && postButton('removeAuthenticator', t('remove'), t('app.title'), '', t('removeQuestion', { name: t('app.title') })))}
    ${item(t('recovery.name'), [t('recovery.left', { number: recoveryCodes })], mayChange && link('recoveryCodes', t('recovery.renew')))}
  </ul>`;
  return html`<section><h2>${t('factor.title')}</h2>
    <p>${t(isOn ? 'factor.on' : 'factor.off')} ${isRequired && t('factor.required')}</p>
    ${isOn && items}
    ${mayChange && factors.holdsRole && link('authenticator', t(hasAuthenticator ? 'app.replace' : 'app.add'))}</section>`;
}

export function securityPage(locale: Locale, security: Security, error?: string): string {
  const t = factorTexts(locale);
  const { loginName, factors, mayChange, addressOf } = security;
  const hasFactorPart = factors.holdsRole || factors.isOn;
  const confirm = html`<p>${t(factors.hasPasskey && !factors.isOn ? 'confirm.notByCode' : 'confirm.text')}</p>
    <a class="button plain" href="${addressOf('confirm')}">${t('confirm.action')}</a>`;
  const content = html`<p>${t('signedInAs', { name: loginName })}</p>
    ${hasFactorPart && secondFactorOf(locale, security)}
    ${passkeysOf(locale, security)}
    ${!mayChange && (hasFactorPart || factors.hasPasskey || security.allowsPasskeys) && confirm}
    ${sessionsOf(locale, security)}
    <a href="${factors.holdsRole ? '/' : '/me/profile'}">${t('toAjour')}</a>`;
  return page(locale, t('title'), content, error);
}
