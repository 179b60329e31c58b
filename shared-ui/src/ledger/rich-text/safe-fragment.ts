import { RICH_TEXT_LINK, RICH_TEXT_TAGS } from '@ajour/shared-domain/ledger';
import DOMPurify from 'dompurify';

/**
 * Only tidies, and guards nothing. Other blocks become paragraphs, so that pasted lines stay apart.
 * Styles and handlers go before parsing: the browser reports each as a breach of the content policy, even where it is inert.
 */
function tidied(markup: string): string {
  return markup
    .replace(/<style\b.*?<\/style>/gis, '')
    .replace(/<(\/?)(div|h[1-6]|blockquote|pre|tr)\b/gi, '<$1p')
    .replace(/<[^<>]*>/g, (tag) => tag.replace(/\s(style|on[a-z]+)\s*=/gi, ' dropped='));
}

/** The markup as elements, with only what rich text may hold. */
export function safeFragment(markup: string): DocumentFragment {
  const fragment = DOMPurify.sanitize(tidied(markup), {
    ALLOWED_TAGS: [...RICH_TEXT_TAGS],
    ALLOWED_ATTR: ['href'],
    ALLOWED_URI_REGEXP: RICH_TEXT_LINK,
    ALLOW_ARIA_ATTR: false,
    ALLOW_DATA_ATTR: false,
    RETURN_DOM_FRAGMENT: true,
  });
  return fragment ? document.importNode(fragment, true) : document.createDocumentFragment();
}
