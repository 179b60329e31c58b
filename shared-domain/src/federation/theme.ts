export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

export const THEME_COOKIE = 'ajour-theme';

/** The theme that a browser's cookies name. */
export function themeIn(cookies = ''): Theme {
  return THEMES.find((theme) => cookies.split(/;\s*/).includes(`${THEME_COOKIE}=${theme}`)) ?? 'system';
}
