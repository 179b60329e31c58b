const MAX_TEXT_LENGTH = 4096;

/** Parts that Telegram takes: none too long or blank, cut at a space where there is one, and never in a character. */
export function splitText(text: string, max: number = MAX_TEXT_LENGTH): string[] {
  const parts: string[] = [];
  let rest = text.trim();
  while (rest.length > max) {
    const space = rest.slice(0, max + 1).search(/\s\S*$/);
    const isInCharacter = (rest.codePointAt(max - 1) ?? 0) > 0xffff;
    const end = space > max / 2 ? space : max - Number(isInCharacter);
    parts.push(rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  return rest ? [...parts, rest] : parts;
}
