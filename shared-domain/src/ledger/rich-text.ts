import { field } from '../api';

/** All that rich text may hold. The editor and the server remove everything else. */
export const RICH_TEXT_TAGS = ['p', 'br', 'b', 'strong', 'i', 'em', 'u', 'ul', 'ol', 'li', 'a'] as const;

/** The addresses that a link in rich text may have. */
export const RICH_TEXT_LINK = /^(https?:\/\/|mailto:)/i;

/** HTML, which the server sanitises. */
export const richText = field.text(20_000).nullish();
