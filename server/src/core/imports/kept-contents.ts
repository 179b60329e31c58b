import { promisify } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { constants, gunzipSync, gzip } from 'node:zlib';
import type { ImportOptions } from '@ajour/shared-domain/imports';
import { MemberList } from './member-list/member-list';
import type { Contents } from './reader/contents';
import type { Sheet } from './reader/sheet';

/** What Verify stores for Complete, in place of the upload: its contents, serialized and gzipped, and how to read them. */
export interface Kept {
  file: Buffer;
  options: ImportOptions;
}

/** A workbook's other sheets are not stored, and neither are the columns that a member list leaves out. */
function usedOf(
  contents: Contents,
  sheet: Sheet,
  options: ImportOptions,
): { contents: Contents; options: ImportOptions } {
  if (sheet instanceof MemberList) return sheet.kept();
  if (!('tables' in contents)) return { contents, options };
  return {
    contents: { tables: contents.tables.filter(({ reading }) => reading.sheet === sheet.reading.sheet) },
    options,
  };
}

export async function keep(contents: Contents, sheet: Sheet, options: ImportOptions): Promise<Kept> {
  const used = usedOf(contents, sheet, options);
  // JSON would put a long statement in memory three more times.
  const file = await promisify(gzip)(serialize(used.contents), { level: constants.Z_BEST_SPEED });
  return { file, options: used.options };
}

/** Release 1.1.0 stored the upload itself, which was always text. */
export const isKept = (file: Buffer): boolean => file.toString('hex', 0, 2) === '1f8b';

export const keptContents = (file: Buffer): Contents => deserialize(gunzipSync(file)) as Contents;
