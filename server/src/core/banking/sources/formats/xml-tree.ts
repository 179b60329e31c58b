import { SaxesParser } from 'saxes';
import { UnreadableFile } from '#core/imports';

/** Elements nest about a dozen deep in a bank's file. */
const DEEPEST = 60;
const MOST_HELD = 1_500_000;

/** The readers ask for the same few paths in every entry. */
const NAMES_IN_PATH = new Map<string, string[]>();

/** An element, without its namespace prefix. */
export class XmlElement {
  text = '';
  children: XmlElement[] = [];

  constructor(
    readonly name: string,
    readonly currency: string | undefined,
  ) {}

  /** The elements at a path such as `RmtInf/Ustrd`. */
  all(path: string): XmlElement[] {
    const names = NAMES_IN_PATH.get(path) ?? path.split('/');
    NAMES_IN_PATH.set(path, names);
    let found: XmlElement[] = [this];
    for (const name of names) {
      const next: XmlElement[] = [];
      for (const { children } of found) for (const child of children) if (child.name === name) next.push(child);
      found = next;
    }
    return found;
  }

  /** The first of these paths' elements that has a text. */
  first(...paths: string[]): XmlElement | undefined {
    for (const path of paths) {
      const found = this.all(path).find(({ text }) => text !== '');
      if (found) return found;
    }
    return undefined;
  }

  textAt(...paths: string[]): string | null {
    return this.first(...paths)?.text ?? null;
  }
}

/** A text that is cut from the file keeps the whole file in memory, and a copy does not. V8 copies a short one itself. */
const detached = (text: string): string => (text.length < 13 ? text : Buffer.from(text).toString());

/** Hands over each element as it ends. One that `take` accepts is not kept, so that a long file is never a whole tree. */
export function readXml(pieces: Iterable<string>, take: (element: XmlElement) => boolean): void {
  const parser = new SaxesParser<{ xmlns: false }>();
  const open: XmlElement[] = [];
  const heldBefore: number[] = [];
  let held = 0;
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element && element.children.length === 0) element.text += text;
  };
  parser.on('doctype', () => {
    throw new UnreadableFile('hasDoctype');
  });
  parser.on('error', ({ message }) => {
    throw new UnreadableFile(/unclosed tag|unexpected end/.test(message) ? 'cutOff' : 'brokenXml', {
      line: parser.line,
    });
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length > DEEPEST || held > MOST_HELD) throw new UnreadableFile('brokenXml', { line: parser.line });
    heldBefore.push(held);
    held += 1;
    open.push(new XmlElement(name.slice(name.indexOf(':') + 1), attributes.Ccy));
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const [element, before] = [open.pop() as XmlElement, heldBefore.pop() as number];
    element.text = element.children.length > 0 ? '' : detached(element.text.trim());
    if (take(element)) held = before;
    else open.at(-1)?.children.push(element);
  });
  for (const piece of pieces) parser.write(parser.position === 0 ? piece.trimStart() : piece);
  parser.close();
}
