import type { Download } from '@ajour/shared-domain/api';
import type { ImportDestination } from '@ajour/shared-domain/imports';
import { DEFAULT_LOCALE, findLocale, languageOf } from '@ajour/shared-domain/languages';
import type { Context } from '#platform/calls';
import { csvFile } from '#platform/wording';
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
  return csvFile(`${importer.calls.type.toLowerCase()}_example_import_file.csv`, locale, [
    header,
    ...rows.map((row) => fields.map((field) => row[field] ?? '')),
  ]);
}
