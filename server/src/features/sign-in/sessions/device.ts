/** The first that fits counts, since most browsers also name the ones that they descend from. */
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR\//,
  'Samsung Internet': /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

/** Enough for someone to know their own device by, such as "Safari · iPhone". Nothing else of it is stored. */
export function deviceOf(userAgent = ''): string | null {
  const names = [BROWSERS, SYSTEMS].flatMap(
    (known) => Object.entries(known).find(([, pattern]) => pattern.test(userAgent))?.[0] ?? [],
  );
  return names.join(' · ') || null;
}
