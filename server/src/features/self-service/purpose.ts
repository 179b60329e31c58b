import { plainText } from '#platform/wording';

/** A target type's description on one line, for a phone. The items of a list are kept apart. */
export function purposeIn(markup: string | null | undefined): string | null {
  return markup ? plainText(markup.replace(/<\/li>\s*<li>/g, ' · ')) : null;
}
