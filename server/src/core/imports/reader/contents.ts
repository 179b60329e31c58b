import type { Encoding, ImportOptions, Reading } from '@ajour/shared-domain/imports';
import { UnreadableFile } from '../remark';
import { decode } from './decode';
import { unpack } from './unpack';

/** A text file, or one sheet of a workbook. */
export interface TableText {
  text: string;
  /** The encoding of a text file, or the name of a workbook's sheet. */
  reading: Pick<Reading, 'encoding' | 'sheet'>;
}

/** What a file in a format of its own says. The part that reads such files adds the fields, which must be plain data. */
export interface InFormat {
  format: string;
}

/** What a file holds, before anything is made of it. */
export type Contents = { tables: TableText[] } | InFormat;

/** Undefined leaves the files to be read as tables. */
export type ReadFormats = (files: readonly Buffer[], codePage: Encoding) => InFormat | undefined;

/** Unpacks and decodes an upload. */
export async function readContents(
  bytes: Buffer,
  codePage: Encoding,
  options: ImportOptions,
  readFormats?: ReadFormats,
): Promise<Contents> {
  const unpacked = await unpack(bytes);
  if ('sheets' in unpacked)
    return { tables: unpacked.sheets.map(({ name, text }) => ({ text, reading: { sheet: name } })) };
  const inFormat = readFormats?.(unpacked.files, codePage);
  if (inFormat) return inFormat;
  const [file = bytes, ...others] = unpacked.files;
  if (others.length > 0) throw new UnreadableFile('severalFiles');
  const { pieces, encoding } = decode(file, codePage, options.encoding);
  const text = [...pieces].join('');
  if (/^\s*<[?!a-z]/i.test(text)) throw new UnreadableFile('isMarkup');
  return { tables: [{ text, reading: { encoding } }] };
}
