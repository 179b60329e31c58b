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

/** The libraries are a file of their own in the build, which a server that makes no PDF never reads. */
async function loadLibrary(): Promise<{ PdfKit: PDFKit.PDFDocument; regular: Buffer; bold: Buffer }> {
  const [{ default: PdfKit }, { create }] = await Promise.all([
    import(/* webpackMode: "lazy", webpackChunkName: "pdfkit" */ 'pdfkit'),
    import(/* webpackMode: "lazy", webpackChunkName: "pdfkit" */ 'fontkit'),
  ]);
  // Parsing a font is most of the work of a short document. pdfkit takes a parsed one, though its types ask for bytes.
  const parse = async (name: string): Promise<Buffer> => create(await readFont(name)) as unknown as Buffer;
  return { PdfKit, regular: await parse('DejaVuSans.ttf'), bold: await parse('DejaVuSans-Bold.ttf') };
}

let library: ReturnType<typeof loadLibrary> | undefined;

/** An A4 document without pages. `startPart` gives it its first. `language` is a tag such as `nb`. */
export async function createPdf({ title, language }: { title: string; language: string }): Promise<Pdf> {
  library ??= loadLibrary();
  const { PdfKit, regular, bold } = await library;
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
