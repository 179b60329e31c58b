import { MAX_FILE_BYTES } from '@ajour/shared-domain/imports';
import { UnreadableFile } from '../remark';
import { isZip, unzip } from './archive';
import { isWorkbook, readWorkbook, type SheetText } from './workbook';

/** What an upload turns out to be. */
export type Unpacked = { sheets: SheetText[] } | { files: Buffer[] };

/** Tells a file's kind by its content, and says what a kind that cannot be read seems to be. */
export async function unpack(bytes: Buffer): Promise<Unpacked> {
  if (bytes.length > MAX_FILE_BYTES) throw new UnreadableFile('fileTooLarge', { max: MAX_FILE_BYTES / 1024 / 1024 });
  if (!isZip(bytes)) return { files: [checked(bytes)] };
  const files = await unzip(bytes);
  if (isWorkbook(files)) return { sheets: await readWorkbook(bytes, files) };
  if (files.some(({ name }) => /^(mimetype|\[Content_Types\]\.xml|Index\/Document\.iwa)$/.test(name)))
    throw new UnreadableFile('otherDocument');
  if (files.some((file) => isZip(file.bytes))) throw new UnreadableFile('zipInZip');
  // A bank may put a PDF of each statement beside it.
  const readable = files.filter((file) => !isPdf(file.bytes));
  if (readable.length === 0) throw new UnreadableFile(files.length > 0 ? 'isPdf' : 'noData');
  return { files: readable.map((file) => checked(file.bytes)) };
}

const isPdf = (bytes: Buffer): boolean => bytes.toString('latin1', 0, 4) === '%PDF';

function checked(bytes: Buffer): Buffer {
  if (isPdf(bytes)) throw new UnreadableFile('isPdf');
  // Excel's old container also holds a new workbook that has a password.
  if (bytes.toString('hex', 0, 4) === 'd0cf11e0')
    throw new UnreadableFile(bytes.includes('EncryptedPackage', 0, 'utf16le') ? 'hasPassword' : 'oldWorkbook');
  return bytes;
}
