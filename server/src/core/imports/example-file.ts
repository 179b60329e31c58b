import type { Download } from '@ajour/shared-domain/api';
import type { ImportDestination } from '@ajour/shared-domain/imports';
import { DEFAULT_LOCALE, findLocale, intlTag, languageOf } from '@ajour/shared-domain/languages';
import Papa from 'papaparse';
import type { Context } from '#platform/calls';
import type { Importer, Scope } from './importer';
import { importTexts } from './remark';

export async function exampleFile<S extends Scope>(
  ctx: Context,
  importer: Importer<S>,
  destination: ImportDestination,
): Promise<Download> {
  const rows = await importer.example(ctx, await importer.scope(ctx, destination));
  const locale = findLocale(destination.culture ?? ctx.caller.locale) ?? DEFAULT_LOCALE;
  const fields = importer.exampleFields;
  const header = fields.map((field) => (languageOf(locale) === 'en' ? field : importTexts(locale)(`fields.${field}`)));
  // Where the comma is the decimal separator, Excel splits columns at semicolons.
  const delimiter = (1.5).toLocaleString(intlTag(locale)).includes(',') ? ';' : ',';
  const csv = Papa.unparse([header, ...rows.map((row) => fields.map((field) => row[field] ?? ''))], {
    delimiter,
    escapeFormulae: /^[=+\-@\t\r]/,
  });
  return {
    name: `${importer.calls.type.toLowerCase()}_example_import_file.csv`,
    contentType: 'text/csv; charset=utf-8',
    bytes: Buffer.from(`\uFEFF${csv}\r\n`),
  };
}
