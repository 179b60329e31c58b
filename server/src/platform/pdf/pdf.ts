import { buffer } from 'node:stream/consumers';

/** All lengths are in points. */
export const A4_MARGINS = { top: 72, right: 56, bottom: 56, left: 56 };
export const PDF_COLOURS = { ink: '#17161f', muted: '#5d5b6e', rule: '#d5d4dd', tint: '#f3f2f7', accent: '#4a2eff' };

const CELL = { size: 8.5, gap: 10, padding: 3.5 };
/** A cell is cut off here, so that every row fits on a page. */
const TALLEST_CELL = 300;
const RUNNING_HEAD_Y = 36;

export interface TextStyle {
  size?: number;
  isBold?: boolean;
  colour?: string;
  align?: 'left' | 'center' | 'right';
  /** The room that is left below it. */
  after?: number;
  /** The full width, unless these say otherwise. */
  x?: number;
  width?: number;
}

export interface Column {
  header: string;
  /** Columns without a width share what is left. */
  width?: number;
  align?: 'left' | 'right';
}

export interface Table {
  columns: readonly Column[];
  rows: readonly (readonly string[])[];
  /** Bold rows at the end, which never stand alone on a page. A cell runs on into the empty ones after it. */
  totals?: readonly (readonly string[])[];
  /** Quiet rows under the totals, which say what they are made of. */
  breakdown?: readonly (readonly string[])[];
}

interface Cell {
  text: string;
  x: number;
  width: number;
  align: 'left' | 'right';
  /** Its width, if it fits on one line. */
  lineWidth: number | undefined;
}

interface LaidRow {
  cells: Cell[];
  height: number;
  style: TextStyle;
}

/** The font draws a box for a control character, and has letters with their accents as one glyph. */
const printable = (text: string): string =>
  text.normalize().replace(/\r\n|\p{Cc}/gu, (found) => (found.endsWith('\n') ? '\n' : ' '));

/** Writes an A4 document from top to bottom. For a drawing, call `makeRoom`, draw on `doc` from `doc.y`, and move `doc.y` down. */
export class Pdf {
  readonly left = A4_MARGINS.left;
  readonly width = 595.28 - A4_MARGINS.left - A4_MARGINS.right;
  private runningHead = '';
  private readonly images = new Map<Buffer, Buffer>();

  /** The fonts of `doc` are named `regular` and `bold`. */
  constructor(readonly doc: PDFKit.PDFDocument) {}

  /** Starts a new page. From here on each page has this heading, and is numbered from 1. */
  startPart(runningHead: string): void {
    this.endPart();
    this.runningHead = printable(runningHead);
    this.doc.addPage();
  }

  /** Goes to a new page unless this much fits on the present one. */
  makeRoom(height: number): void {
    if (!this.fits(height)) this.doc.addPage();
  }

  text(text: string, style: TextStyle = {}): void {
    const { x = this.left, width = this.width, align = 'left', after = 6 } = style;
    this.use(style).text(printable(text), x, this.doc.y, { width, align, lineGap: 1.5 });
    this.doc.y += after;
  }

  /** It stays with the first lines of what follows. */
  heading(text: string): void {
    this.makeRoom(90);
    if (this.doc.y > A4_MARGINS.top) this.doc.y += 8;
    this.text(text, { size: 11, isBold: true, after: 4 });
  }

  /** Draws a PNG or JPEG in the top right of a box. The file is stored once, however often it is drawn. */
  image(bytes: Buffer, { x, y, width, height }: Record<'x' | 'y' | 'width' | 'height', number>): void {
    const opened =
      this.images.get(bytes) ?? (this.doc as unknown as { openImage(bytes: Buffer): Buffer }).openImage(bytes);
    this.images.set(bytes, opened);
    this.doc.image(opened, x, y, { fit: [width, height], align: 'right' });
  }

  /** It breaks between rows, and repeats its header on each page. */
  table({ columns, rows, totals = [], breakdown = [] }: Table): void {
    const header = this.layRow(
      columns,
      columns.map(({ header }) => header),
      { isBold: true, colour: PDF_COLOURS.muted },
    );
    const body = rows.map((row) => this.layRow(columns, row, {}));
    const sums = totals.map((row) => this.layRow(columns, row, { isBold: true }, true));
    const parts = breakdown.map((row) => this.layRow(columns, row, { colour: PDF_COLOURS.muted }, true));
    const groups = [...body.slice(0, -1).map((row) => [row]), [...body.slice(-1), ...sums, ...parts]];

    for (const [index, group] of groups.entries()) {
      const height = group.reduce((sum, row) => sum + row.height, 0);
      if (index === 0 || !this.fits(height)) {
        this.makeRoom(header.height + height);
        this.drawRow(header, PDF_COLOURS.muted);
      }
      for (const row of group) this.drawRow(row, PDF_COLOURS.rule);
    }
    this.doc.y += 10;
  }

  /** Ends the document. */
  bytes(): Promise<Buffer> {
    this.endPart();
    this.doc.end();
    return buffer(this.doc);
  }

  private fits(height: number): boolean {
    return this.doc.y + height <= this.doc.page.maxY();
  }

  private use({ size = 9.5, isBold, colour = PDF_COLOURS.ink }: TextStyle): PDFKit.PDFDocument {
    return this.doc.font(isBold ? 'bold' : 'regular', size).fillColor(colour);
  }

  private layRow(columns: readonly Column[], texts: readonly string[], style: TextStyle, runsOn = false): LaidRow {
    const doc = this.doc.font(style.isBold ? 'bold' : 'regular', CELL.size);
    const fixed = columns.reduce((sum, { width = 0 }) => sum + width, CELL.gap * (columns.length - 1));
    const shared = (this.width - fixed) / columns.filter(({ width }) => width === undefined).length;
    const cells: Cell[] = [];
    let x = this.left;
    for (const [index, { width = shared, align = 'left' }] of columns.entries()) {
      const text = printable(texts[index] ?? '');
      const before = cells.at(-1);
      if (text) cells.push({ text, x, width, align, lineWidth: undefined });
      else if (runsOn && before?.align === 'left') before.width += CELL.gap + width;
      x += width + CELL.gap;
    }

    let height = doc.currentLineHeight(true);
    for (const cell of cells) {
      // Finding line breaks is most of the work of a table, and most cells have none.
      const lineWidth = doc.widthOfString(cell.text);
      if (lineWidth <= cell.width && !cell.text.includes('\n')) cell.lineWidth = lineWidth;
      else height = Math.max(height, Math.min(TALLEST_CELL, doc.heightOfString(cell.text, { width: cell.width })));
    }
    return { cells, height: height + 2 * CELL.padding, style: { ...style, size: CELL.size } };
  }

  private drawRow({ cells, height, style }: LaidRow, ruleColour: string): void {
    const doc = this.use(style);
    const [top, bottom] = [doc.y + CELL.padding, doc.y + height];
    for (const { text, x, width, align, lineWidth } of cells) {
      if (lineWidth === undefined) doc.text(text, x, top, { width, align, height: TALLEST_CELL, ellipsis: true });
      else doc.text(text, align === 'right' ? x + width - lineWidth : x, top, { lineBreak: false });
    }
    doc
      .moveTo(this.left, bottom)
      .lineTo(this.left + this.width, bottom)
      .lineWidth(0.5)
      .stroke(ruleColour);
    doc.y = bottom;
  }

  /** The number of pages is known only now. */
  private endPart(): void {
    const { start, count } = this.doc.bufferedPageRange();
    for (let page = 0; page < count; page += 1) {
      this.doc.switchToPage(start + page);
      const doc = this.use({ size: 8, colour: PDF_COLOURS.muted });
      const line = { height: doc.currentLineHeight(true), ellipsis: true };
      doc.text(this.runningHead, this.left, RUNNING_HEAD_Y, { ...line, width: this.width - 50 });
      doc.text(`${page + 1} / ${count}`, this.left, RUNNING_HEAD_Y, { ...line, width: this.width, align: 'right' });
    }
    this.doc.flushPages();
  }
}
