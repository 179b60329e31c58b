import { MAX_INFLATED_BYTES } from '@ajour/shared-domain/imports';
import * as yauzl from 'yauzl';
import { freeMemory } from '#platform/threads';
import { UnreadableFile } from '../remark';

/** A year of daily statements for a few accounts. */
const MAX_FILES = 2000;

export interface PackedFile {
  name: string;
  bytes: Buffer;
}

export const isZip = (bytes: Buffer): boolean => bytes.toString('hex', 0, 4) === '504b0304';

/** Straight into one buffer: gathering the pieces first would take three times the file's size. */
async function inflate(zip: yauzl.ZipFile, entry: yauzl.Entry): Promise<Buffer> {
  const bytes = Buffer.alloc(entry.uncompressedSize);
  let filled = 0;
  for await (const piece of await zip.openReadStreamPromise(entry)) filled += (piece as Buffer).copy(bytes, filled);
  return bytes;
}

/** A zip's files, by name. The library stops at an entry that inflates past the size that it states, so the limit holds. */
export async function unzip(bytes: Buffer): Promise<PackedFile[]> {
  try {
    const zip = await yauzl.fromBufferPromise(bytes, { lazyEntries: true });
    if (zip.entryCount > MAX_FILES) throw new UnreadableFile('tooManyFiles', { max: MAX_FILES });
    const entries: yauzl.Entry[] = [];
    for await (const entry of zip.eachEntry())
      if (!/\/$|^__MACOSX\/|(^|\/)\.DS_Store$/.test(entry.fileName)) entries.push(entry);
    if (entries.some((entry) => entry.isEncrypted())) throw new UnreadableFile('hasPassword');
    const inflated = entries.reduce((total, { uncompressedSize }) => total + uncompressedSize, 0);
    if (inflated > MAX_INFLATED_BYTES)
      throw new UnreadableFile('inflatesTooFar', { max: MAX_INFLATED_BYTES / 1024 / 1024 });
    await freeMemory(inflated);
    const files: PackedFile[] = [];
    for (const entry of entries) files.push({ name: entry.fileName, bytes: await inflate(zip, entry) });
    return files.sort((one, other) => one.name.localeCompare(other.name));
  } catch (error) {
    throw error instanceof UnreadableFile ? error : new UnreadableFile('damagedZip');
  }
}
