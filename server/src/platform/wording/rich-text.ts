import { RICH_TEXT_LINK, RICH_TEXT_TAGS } from '@ajour/shared-domain/ledger';
import xss, { type IFilterXSSOptions } from 'xss';

const RULES: IFilterXSSOptions = {
  allowList: Object.fromEntries(RICH_TEXT_TAGS.map((tag) => [tag, tag === 'a' ? ['href'] : []])),
  stripIgnoreTag: true,
  stripIgnoreTagBody: ['script', 'style'],
  // An empty text drops the attribute, and undefined leaves it to the library's own checks.
  onTagAttr: (_tag, name, value) => (name === 'href' && !RICH_TEXT_LINK.test(value) ? '' : undefined),
};

/** The markup with nothing but plain formatting and links left in it, or null when it has no words. */
export function sanitisedRichText(markup: string | null | undefined): string | null {
  // A browser reads the sign in "1 < 2" as text, while the library would drop it with all that follows.
  const safe = xss((markup ?? '').replace(/<(?![a-z/!])/gi, '&lt;'), RULES).trim();
  return safe.replace(/<[^>]*>|&nbsp;/g, '').trim() ? safe : null;
}

const ENTITIES: Record<string, string> = { nbsp: ' ', lt: '<', gt: '>', quot: '"', amp: '&' };

/** The words of sanitised markup, on one line. */
export function plainText(markup: string): string {
  return markup
    .replace(/<\/(p|li|div|h\d)>|<br\s*\/?>/g, ' ')
    .replace(/<[^>]*>/g, '')
    .replace(/&(nbsp|lt|gt|quot|amp);/g, (entity, name: string) => ENTITIES[name] ?? entity)
    .replace(/\s+/g, ' ')
    .trim();
}
