import { MAX_FILE_BYTES } from '@ajour/shared-domain/imports';
import { type Route, route } from '#platform/calls';
import { exampleFile } from './example-file';
import type { Importer, Scope } from './importer';
import { isLargeImport, LARGE_FILE_BYTES, ZIP_START } from './is-large';
import { complete, previewLines, verify } from './steps';

/** Room for base64, and for a file somewhat over the limit to be told so in its preview. */
const BODY_LIMIT = 2 * MAX_FILE_BYTES;

export function importRoutes<S extends Scope>(importer: Importer<S>): Route[] {
  const { calls } = importer;
  return [
    route(calls.verify, (ctx, input) => verify(ctx, importer, input), {
      transaction: 'own',
      bodyLimit: BODY_LIMIT,
      isHeavy: (_ctx, { data }) => data.data.length > LARGE_FILE_BYTES || data.data.slice(0, 300).includes(ZIP_START),
    }),
    route(calls.lines, (ctx, input) => previewLines(ctx, importer, input), {
      // Only a search reads all the lines.
      isHeavy: (ctx, input) => Boolean(input.search) && isLargeImport(ctx, input),
    }),
    route(calls.complete, (ctx, { importId }) => complete(ctx, importer, importId), { isHeavy: isLargeImport }),
    route(calls.example, (ctx, destination) => exampleFile(ctx, importer, destination)),
  ];
}
