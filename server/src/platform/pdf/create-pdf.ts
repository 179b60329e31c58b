import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { A4_MARGINS, Pdf } from './pdf';

/** The server's build has the fonts beside it. The source, as tests run it, has them in their package. */
function readFont(name: string): Promise<Buffer> {
  const bundled = new URL(`./fonts/${name}`, import.meta.url);
  return readFile(
    existsSync(bundled) ? bundled : createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}`),
  );
}

/** An A4 document without pages. `startPart` gives it its first. `language` is a tag such as `nb`. */
export async function createPdf({ title, language }: { title: string; language: string }): Promise<Pdf> {
  // The library is a file of its own in the build, which a server that makes no PDF never reads.
  const [{ default: PdfKit }, regular, bold] = await Promise.all([
    import(/* webpackMode: "lazy", webpackChunkName: "pdfkit" */ 'pdfkit'),
    readFont('DejaVuSans.ttf'),
    readFont('DejaVuSans-Bold.ttf'),
  ]);
  const doc = new PdfKit({
    size: 'A4',
    margins: A4_MARGINS,
    autoFirstPage: false,
    bufferPages: true,
    // The default font has no Polish letters, and is not in the build.
    font: '',
    lang: language,
    displayTitle: true,
    info: { Title: title, Creator: 'Ajour' },
  });
  return new Pdf(doc.registerFont('regular', regular).registerFont('bold', bold));
}
