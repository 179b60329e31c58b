import { field } from '@ajour/shared-domain/api';
import { type Locale, languageOf } from '@ajour/shared-domain/languages';
import { TOPIC_OF_KIND, type Wording } from '@ajour/shared-domain/messages';
import type { Context } from '#platform/calls';
import { html } from '#platform/wording';
import { type Copy, isConfidential, localeOfCopy } from '../notices/copies';
import { payingTexts } from '../notices/payment-wording';
import { footerOf, linkOf, messageTexts, wordingOf } from '../notices/wording';
import { unsubscribeUrl } from './unsubscribe-link';

export interface Letter extends Wording {
  to: string;
  replyTo?: string | undefined;
  locale: Locale;
  action?: { label: string; url: string } | undefined;
  footer: string;
  unsubscribe?: Letter['action'];
  /** It only says that a message waits, so nothing is attached to it. */
  isSealed?: boolean;
}

/** The mail for a copy, if its reader has an address. */
export function letterOf({ services }: Context, copy: Copy): Letter | undefined {
  if (!copy.email) return undefined;
  const locale = localeOfCopy(copy);
  const t = messageTexts(locale);
  const open = (path: string): Letter['action'] => ({ label: t('open'), url: services.settings.publicUrl + path });
  const topic = TOPIC_OF_KIND[copy.kind];
  const unsubscribe = topic && {
    label: payingTexts(locale)(`unsubscribe.${topic}`),
    url: unsubscribeUrl(services, { personId: copy.personId, topic }),
  };
  // Whoever changes an account could change the contact addresses of those who are warned of it.
  const isWarning = copy.kind === 'accountChanged' && copy.loginName !== null && field.isEmail(copy.loginName);
  const envelope = { to: (isWarning && copy.loginName) || copy.email, locale, unsubscribe };

  // An administrator who may see no amounts can still change the contact address of someone with a login.
  const isUnproven = copy.loginName !== null && copy.loginName.toLowerCase() !== copy.email.toLowerCase();
  if (isConfidential(copy.visibleTo) && isUnproven) {
    const wording = { topic: t('sealed.topic'), text: t('sealed.text') };
    return { ...envelope, ...wording, action: open('/me'), footer: copy.teamName ?? '', isSealed: true };
  }

  const link = copy.loginName === null ? null : linkOf(copy);
  const replyTo = copy.kind === 'written' ? copy.senderLoginName : null;
  return {
    ...envelope,
    ...wordingOf(copy, locale),
    replyTo: replyTo && field.isEmail(replyTo) ? replyTo : undefined,
    action: link ? open(link) : undefined,
    footer: footerOf(copy, locale),
  };
}

export function plainTextOf({ text, action, footer, unsubscribe }: Letter): string {
  const line = (link: Letter['action']): string | undefined => link && `${link.label}: ${link.url}`;
  return [text, line(action), footer && `-- \n${footer}`, line(unsubscribe)].filter(Boolean).join('\n\n');
}

/** Mail programs know few styles, and only inline. */
export function htmlOf({ locale, topic, text, action, footer, unsubscribe }: Letter): string {
  const lines = (all: string): ReturnType<typeof html>[] => all.split(/\r?\n/).map((line) => html`${line}<br>`);
  return html`<!doctype html>
<html lang="${languageOf(locale)}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${topic}</title></head>
<body style="margin:0;padding:16px;background:#f7f7f9;color:#17161f;font:16px/1.5 system-ui,sans-serif">
<div style="max-width:520px;margin:0 auto;padding:24px;border:1px solid #e4e3ea;border-radius:12px;background:#fff;overflow-wrap:anywhere">
<h1 style="margin:0 0 16px;font-size:20px;line-height:1.3">${topic}</h1>
<p style="margin:0">${lines(text)}</p>
${action && html`<p style="margin:24px 0 0"><a href="${action.url}" style="display:inline-block;padding:10px 18px;border-radius:8px;background:#4a2eff;color:#fff;font-weight:600;text-decoration:none">${action.label}</a></p>`}
${footer && html`<p style="margin:24px 0 0;color:#5d5b6e;font-size:13px">${lines(footer)}</p>`}
${unsubscribe && html`<p style="margin:8px 0 0;font-size:13px"><a href="${unsubscribe.url}" style="color:#5d5b6e">${unsubscribe.label}</a></p>`}
</div>
</body>
</html>`.text;
}
