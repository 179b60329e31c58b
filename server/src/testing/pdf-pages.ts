import { execFileSync } from 'node:child_process';

const READ = `
  import { buffer } from 'node:stream/consumers';
  import { extractText } from 'unpdf';
  // The reader asks for two things that came with Node 22.
  globalThis.Iterator ??= { prototype: Object.getPrototypeOf(Object.getPrototypeOf([].values())) };
  Promise.withResolvers ??= (made = {}) => Object.assign(made, { promise: new Promise((resolve, reject) => Object.assign(made, { resolve, reject })) });
  const { text } = await extractText(new Uint8Array(await buffer(process.stdin)));
  process.stdout.write(JSON.stringify(text));
`;

/** The text of each page, with one space for any white space. The reader is an ES module that Jest cannot load. */
export function pdfPages(bytes: Uint8Array): string[] {
  const json = execFileSync(process.execPath, ['--input-type=module', '--eval', READ], {
    input: bytes,
    cwd: __dirname,
  });
  return (JSON.parse(json.toString()) as string[]).map((page) => page.replace(/\s+/g, ' '));
}
