/** The words of sanitised rich text, for a table cell. A parsed document runs and loads nothing. */
export function plainText(markup: string | null): string {
  const spaced = (markup ?? '').replace(/<\/li>\s*<li>/g, ' · ').replace(/<(p|li|br)\b/g, ' $&');
  return new DOMParser().parseFromString(spaced, 'text/html').body.textContent.replace(/\s+/g, ' ').trim();
}
