import { THEME_COOKIE, type Theme, themeIn } from '@ajour/shared-domain/federation';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function savedTheme(): Theme {
  return themeIn(document.cookie);
}

export function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
}

/** A cookie holds the choice, so that the server can send the page in it and nothing flashes by in the other. */
export function saveTheme(theme: Theme): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS and a newer browser than Ajour does.
  document.cookie = `${THEME_COOKIE}=${theme}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  applyTheme(theme);
}
