import type { ImportDestination } from '@ajour/shared-domain/imports';
import Papa from 'papaparse';
import { complete, type Importer, type Scope, verify } from '#core/imports';
import type { Context } from '#platform/calls';

interface DemoFile extends ImportDestination {
  fileName: string;
  /** Each row's cells by header. */
  rows: Record<string, string | number | null | undefined>[];
}

/** Takes demo rows through a real import, so that the history has something to show. */
export async function importDemoFile<S extends Scope>(
  ctx: Context,
  importer: Importer<S>,
  { fileName, rows, ...destination }: DemoFile,
): Promise<void> {
  const data = { fileName, data: Buffer.from(Papa.unparse(rows)).toString('base64') };
  const { importId } = await verify(ctx, importer, { ...destination, culture: 'en-GB', data });
  const { isCompleted, errors } = await complete(ctx, importer, importId);
  if (!isCompleted) throw new Error(`The demo's ${fileName} was refused: ${errors[0]?.text}`);
}
