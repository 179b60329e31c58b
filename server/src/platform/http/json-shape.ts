export interface ShapeLimits {
  depth: number;
  /** The items of one list, or the fields of one object. */
  length: number;
  /** The values in all. */
  values: number;
}

/**
 * Names the limit that a JSON text passes, without parsing it. A parsed value takes some thirty
 * times the memory of its text, so a limit on bytes alone is not enough.
 */
export function exceededLimit(text: string, limits: ShapeLimits): keyof ShapeLimits | undefined {
  const outer: number[] = [];
  let length = 1;
  let values = 1;
  for (let at = 0; at < text.length; at += 1) {
    const character = text[at];
    if (character === '"') {
      at = endOfString(text, at);
    } else if (character === '[' || character === '{') {
      if (outer.push(length) > limits.depth) return 'depth';
      length = 1;
      values += 1;
    } else if (character === ']' || character === '}') {
      length = outer.pop() ?? 1;
    } else if (character === ',') {
      length += 1;
      values += 1;
      if (length > limits.length) return 'length';
    }
    if (values > limits.values) return 'values';
  }
  return undefined;
}

function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === '\\') backslashes += 1;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}
