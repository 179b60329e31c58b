import type { Locale } from '@ajour/shared-domain/languages';
import { DEMO_ROLES, type DemoRole } from '#core/directory';
import { type Html, html, translatorOf } from '#platform/wording';
import en from './demo-locales/en.json';

const demoTexts = translatorOf(en, (language) => import(`./demo-locales/${language}.json`));

/** The people whom a visitor can be, with the role that each signs in with. */
const PEOPLE = [
  { person: 'treasurer', role: 'administrator' },
  { person: 'member', role: 'member' },
  { person: 'leader', role: 'globalAdmin' },
] as const satisfies { person: string; role: DemoRole }[];

/** These follow the styles that all the sign-in pages share. */
export const DEMO_STYLES = `
main:has(.people) { gap: 18px; width: min(100%, 960px); padding: clamp(20px, 4vw, 40px); }
main:has(.people) h1 { max-width: 24em; font-size: clamp(26px, 4vw, 36px); line-height: 1.15; letter-spacing: -0.025em; text-wrap: balance; }
main:has(.people) h2 { margin: 0; font-size: 17px; }
main:has(.people) details form { max-width: 380px; }
.pitch { max-width: 46em; font-size: 17px; }
.people { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 230px), 1fr)); gap: 14px; margin-block: 6px; }
.people form { grid-row: span 4; grid-template-rows: subgrid; gap: 10px; padding: 20px; border: 1px solid var(--line); border-radius: 12px; background: var(--page); }
.people strong { color: var(--text); font-weight: 600; }
.people button { margin-top: 4px; }
.roles { display: flex; flex-wrap: wrap; gap: 8px; }
.roles p { width: 100%; }
.roles button { min-height: 36px; padding: 6px 12px; border: 1px solid var(--line); background: none; color: inherit; font-size: 14px; font-weight: 500; }
.roles button:hover { border-color: #7661ff; }
`;

/** The demo's first page: what Ajour is, three people to be, a button for each role, and the usual form folded away. */
export function demoPage(locale: Locale, form: Html, isFormOpen: boolean): { title: string; content: Html } {
  const t = demoTexts(locale);
  const people = PEOPLE.map(
    ({ person, role }) => html`<form method="post">
      <h2>${t(`people.${person}.title`)}</h2>
      <p>${t(`people.${person}.text`)}</p>
      <p><strong>${t('tryThis')}</strong> ${t(`people.${person}.task`)}</p>
      <input type="hidden" name="demoRole" value="${role}">
      <button>${t(`people.${person}.button`)}</button>
    </form>`,
  );
  const buttons = DEMO_ROLES.map(
    (role) => html`<button name="demoRole" value="${role}">${t(`roles.${role}`)}</button>`,
  );
  const content = html`<p class="pitch">${t('pitch')}</p>
    <div class="people">${people}</div>
    <form method="post" class="roles"><p>${t('demoIntro')}</p>${buttons}</form>
    <details ${isFormOpen && 'open'}><summary>${t('withPassword')}</summary>${form}</details>`;
  return { title: t('demoTitle'), content };
}
