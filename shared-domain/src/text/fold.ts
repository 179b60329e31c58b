/** What makes two names the same name: trimmed, single-spaced and lower case, in any alphabet. */
export function nameKey(name: string): string {
  return name
    .normalize('NFC')
    .trim()
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .toLowerCase();
}

const UNACCENTED: Record<string, string> = { æ: 'ae', ø: 'o', ł: 'l', ß: 'ss', đ: 'd', œ: 'oe' };

function withoutMarks(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '');
}

const unaccented = (text: string): string =>
  withoutMarks(text).replace(/[æøłßđœ]/g, (letter) => UNACCENTED[letter] ?? letter);

/** Latin letters that are composed already, with single spaces between the words. */
const TIDY_LATIN = /^[!-~¡-ſ]+( [!-~¡-ſ]+)*$/;

/** The Latin alphabets by code point, worked out once: a long statement has a million letters to fold. */
let latin: string[] | undefined;

/** For searching and matching: as `nameKey`, and without accents. */
export function fold(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.trim().replace(/ {2,}/g, ' ').toLowerCase();
  latin ??= Array.from({ length: 0x180 }, (_, code) => unaccented(String.fromCharCode(code).toLowerCase()));
  const trimmed = text.trim();
  if (!TIDY_LATIN.test(trimmed)) return unaccented(nameKey(text));
  let [folded, start] = ['', 0];
  for (let at = 0; at < trimmed.length; at += 1) {
    const code = trimmed.charCodeAt(at);
    if (code < 0x80) continue;
    folded += trimmed.slice(start, at) + latin[code];
    start = at + 1;
  }
  return (folded + trimmed.slice(start)).toLowerCase();
}

// `{`, `|`, `}` and `~` come after `z` in code-point order.
const OWN_PLACE: Record<string, string> = {
  æ: '{',
  ø: '|',
  å: '}',
  ą: 'a~',
  ć: 'c~',
  ę: 'e~',
  ł: 'l~',
  ń: 'n~',
  ñ: 'n~',
  ś: 's~',
  ź: 'z}',
  ż: 'z~',
  ß: 'ss',
};

/**
 * A key whose code-point order is alphabetical in Norwegian, Polish, German, Dutch, Spanish and English.
 * Lists that are paged in SQL sort by it, since SQLite has no locale collations.
 */
export function sortKey(text: string): string {
  return withoutMarks(nameKey(text).replace(/[æøåąćęłńñśźżß]/g, (letter) => OWN_PLACE[letter] ?? letter));
}
