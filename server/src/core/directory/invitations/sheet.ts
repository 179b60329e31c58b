import { intlTag, type Locale, languageOf } from '@ajour/shared-domain/languages';
import { renderSVG } from 'uqr';
import type { Team } from '#platform/calls';
import { Html, html, translatorOf } from '#platform/wording';
import en from './locales/en.json';

const textsIn = translatorOf(en, (language) => import(`./locales/${language}.json`));

export interface Slip {
  personId: number;
  displayName: string;
  team: Team;
  place: string;
  url: string;
  expiresAt: string;
}

const STYLESHEET = `
@page { margin: 14mm; }
body { margin: 0; background: #fff; color: #17161f; font: 10pt/1.4 system-ui, sans-serif; }
article { display: flex; flex-wrap: wrap; gap: 6mm; align-items: center; padding: 7mm 4mm; border-bottom: 0.75pt dashed #8b899c; break-inside: avoid; }
article > div { flex: 1 1 60mm; overflow-wrap: anywhere; }
svg { width: 34mm; height: 34mm; shape-rendering: crispEdges; }
h2, p { margin: 0 0 4pt; }
small { color: #5d5b6e; }
code { font-size: 8pt; }
`;

/** A page of invitations to cut apart and hand out, each with its link as a QR code. */
export function sheetOf(slips: readonly Slip[], locale: Locale): string {
  const t = textsIn(locale);
  const slip = ({ displayName, team, place, url, expiresAt }: Slip): Html => {
    const date = new Date(expiresAt).toLocaleDateString(intlTag(locale), {
      dateStyle: 'long',
      timeZone: team.timeZone,
    });
    return html`<article><span aria-hidden="true">${new Html(renderSVG(url, { ecc: 'M', border: 4 }))}</span><div>
<small>${t('from', { team: place })}</small><h2>${displayName}</h2>
<p>${t('steps')}</p><p><code>${url}</code></p><small>${t('validity', { date })}</small></div></article>`;
  };
  return html`<!doctype html><html lang="${languageOf(locale)}"><head><meta charset="utf-8"><title>${t('title')}</title>
<style>${new Html(STYLESHEET)}</style></head><body>${slips.map(slip)}</body></html>`.text;
}
