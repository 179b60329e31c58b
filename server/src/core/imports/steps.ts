import type { Checked } from '@ajour/shared-domain/api';
import type { ImportCalls, ImportOptions, ImportResult } from '@ajour/shared-domain/imports';
import { fold } from '@ajour/shared-domain/text';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { insertAll, noteReads, type Row, rowsOf } from '#platform/database';
import { conflict, invalid, notFound } from '#platform/refusals';
import { auditImport } from './audit-import';
import { type Examination, examine } from './examine';
import type { Importer, Scope } from './importer';
import { dropExamination, holdExamination, takeExamination } from './last-examination';
import { auditHiddenDuplicates, isHiddenDuplicate } from './payments/hidden-ledger';
import { describeLine, describePreview, textsFor, validationErrors } from './preview/preview';
import { storedPreviewLines, storePreviewLines } from './preview/preview-pages';

type Output<Step extends 'verify' | 'lines'> = z.output<ImportCalls[Step]['output']>;

/** Takes the file out of the call's input, so that a long one is not in memory for the rest of the import. */
function takeFile(upload: { data: string }): Buffer {
  const content = upload.data.replace(/^data:[^,]{0,200},/, '');
  upload.data = '';
  if (/[^\w+/=\s-]/.test(content)) throw invalid({ code: 'notBase64', field: 'data.data' });
  return Buffer.from(content, 'base64');
}

/** Books nothing. It keeps the file's contents, so that any server can complete the import. */
export async function verify<S extends Scope>(
  ctx: Context,
  importer: Importer<S>,
  input: Checked<ImportCalls['verify']>,
): Promise<Output<'verify'>> {
  const { data, culture = ctx.caller.locale, options = {} } = input;
  dropExamination();
  const [{ scope, examination }, reads] = await noteReads(ctx.db, async (db) => {
    const reading = ctx.readingFrom(db);
    const scope = await importer.scope(reading, input);
    const upload = { file: () => takeFile(data), isStored: false, culture, options };
    return { scope, examination: await examine(reading, importer, scope, upload) };
  });
  await examination.plan?.annotate?.(ctx);
  const { sheet, kept } = examination;

  const importId = await ctx.write(async (writing) => {
    const { db } = writing;
    const { id } = await db
      .insertInto('imports')
      .values({
        fileName: data.fileName,
        searchText: fold(data.fileName),
        file: kept?.file ?? null,
        culture,
        options: JSON.stringify(kept?.options ?? options),
        type: importer.calls.type,
        teamId: scope.team.id,
        clubId: scope.clubId,
        clubSeasonId: scope.clubSeasonId,
        accountId: examination.plan?.account?.id ?? scope.accountId,
        loginId: ctx.actor.loginId,
        digest: examination.digest,
        headers: JSON.stringify(sheet?.header.cells ?? []),
        itemCount: examination.summary.import,
        totalAmount: examination.summary.totalAmount,
        verifiedAt: ctx.now.toISOString(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await storePreviewLines(db, id, examination);
    await auditHiddenDuplicates(writing, scope.team.id, examination.lines.filter(isHiddenDuplicate).length);
    return id;
  });
  holdExamination(ctx, scope, { importId, examination, reads });
  return { importId, ...describePreview(textsFor(culture), importer.columns, examination) };
}

/** An unfinished import is its uploader's alone: its file may name people whom others cannot reach. */
async function checkImport<S extends Scope>(
  ctx: Context,
  importer: Importer<S>,
  id: number,
): Promise<{ culture: string }> {
  const found = await ctx.db
    .selectFrom('imports')
    .select(['teamId', 'loginId', 'completedAt', 'culture', 'accountId'])
    .where('id', '=', id)
    .where('type', '=', importer.calls.type)
    .executeTakeFirst();
  if (!found) throw notFound('importId');
  await ctx.team(found.teamId, 'importId');
  if (!found.completedAt && found.loginId !== ctx.actor.loginId) throw notFound('importId');
  if (found.accountId) await importer.scope(ctx, { accountId: found.accountId });
  return found;
}

async function examineAgain<S extends Scope>(
  ctx: Context,
  importer: Importer<S>,
  stored: Row<'imports'>,
): Promise<Examination> {
  const scope = await importer.scope(ctx, {
    teamId: stored.teamId,
    clubId: stored.clubId ?? undefined,
    clubSeasonId: stored.clubSeasonId ?? undefined,
    accountId: stored.accountId ?? undefined,
  });
  const held = await takeExamination(ctx, scope, stored.id);
  if (held) return held;
  return examine(ctx, importer, scope, {
    file: () => stored.file ?? Buffer.alloc(0),
    isStored: true,
    culture: stored.culture,
    options: JSON.parse(stored.options) as ImportOptions,
  });
}

export async function previewLines<S extends Scope>(
  ctx: Context,
  importer: Importer<S>,
  input: Checked<ImportCalls['lines']>,
): Promise<Output<'lines'>> {
  const t = textsFor((await checkImport(ctx, importer, input.importId)).culture);
  const { rows, total } = await storedPreviewLines(ctx.db, input.importId, input);
  return { rows: rows.map((line) => describeLine(t, line)), page: { total } };
}

export async function complete<S extends Scope>(
  ctx: Context,
  importer: Importer<S>,
  importId: number,
): Promise<ImportResult> {
  await checkImport(ctx, importer, importId);
  // Read after the team's lock, so that a second Complete sees the first one's result.
  const stored = await ctx.db.selectFrom('imports').selectAll().where('id', '=', importId).executeTakeFirst();
  if (!stored) throw notFound('importId');
  const done = { isCompleted: true, importedItems: stored.itemCount, errors: [] };
  if (stored.completedAt) return done;

  const examination = await examineAgain(ctx, importer, stored);
  if (examination.digest !== stored.digest) throw conflict({ code: 'previewOutdated' });
  if (!examination.isValid || !examination.plan) {
    const errors = validationErrors(textsFor(stored.culture), examination);
    return {
      isCompleted: false,
      importedItems: 0,
      errors: errors.map(({ code, message }) => ({ type: code, text: message })),
    };
  }

  // First, so that the new rows take the room that the preview leaves.
  await ctx.db.deleteFrom('importPreviewPages').where('importId', '=', importId).execute();
  await examination.plan.book(ctx, importId);
  const { teamId } = stored;
  const rows = rowsOf(
    examination.lines,
    ({ number: line, personId, outcome, cells, namesErasedPerson, fingerprints, bankLineId }) => ({
      importId,
      teamId,
      line,
      personId,
      outcome,
      cells: JSON.stringify(namesErasedPerson ? [] : cells),
      fingerprint: fingerprints?.fingerprint ?? null,
      looseFingerprint: fingerprints?.looseFingerprint ?? null,
      bankLineId,
    }),
  );
  await insertAll(ctx.db, 'importRows', rows);
  await ctx.db
    .updateTable('imports')
    .set({ file: null, completedAt: ctx.now.toISOString() })
    .where('id', '=', importId)
    .execute();
  await auditImport(ctx, 'import', stored, examination.plan.visibleTo ?? importer.visibleTo);
  return done;
}
