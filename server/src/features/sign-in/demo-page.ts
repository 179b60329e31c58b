import type { Locale } from '@ajour/shared-domain/languages';
import { DEMO_ROLES } from '#core/directory';
import { type Html, html, translatorOf } from '#platform/wording';
import en from './demo-locales/en.json';

const demoTexts = translatorOf(en, (language) => import(`./demo-locales/${language}.json`));

/** These follow the styles that all the sign-in pages share. */
export const DEMO_STYLES = `
.roles { gap: 8px; }
.roles button { border: 1px solid var(--line); background: none; color: inherit; font-weight: 500; text-align: left; }
.roles button:hover { border-color: #7661ff; }
`;

/** The demo's first page: a button for each role, and the usual form folded away unless someone is using it. */
export function demoPage(locale: Locale, form: Html, isFormOpen: boolean): { title: string; content: Html } {
  const t = demoTexts(locale);
  const buttons = DEMO_ROLES.map(
    (role) => html`<button name="demoRole" value="${role}">${t(`roles.${role}`)}</button>`,
  );
  const content = html`<p>${t('demoIntro')}</p>
    <form method="post" class="roles">${buttons}</form>
    <details ${isFormOpen && 'open'}><summary>${t('withPassword')}</summary>${form}</details>`;
  return { title: t('demoTitle'), content };
}
