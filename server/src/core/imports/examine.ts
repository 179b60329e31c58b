import { createHash } from 'node:crypto';
import type { ImportOptions, importPreview } from '@ajour/shared-domain/imports';
import { type Money, money, ZERO } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import type { Importer, Plan, Scope } from './importer';
import { readMemberList } from './member-list/read-member-list';
import { fieldsOf } from './reader/headers';
import type { Line } from './reader/line';
import { readSheet } from './reader/read-sheet';
import type { Sheet } from './reader/sheet';
import { type Remark, UnreadableFile } from './remark';

type Preview = z.output<typeof importPreview>;

export interface Upload {
  fileName: string;
  file: Buffer;
  culture: string;
  options: ImportOptions;
}

/** What importing a file would do, right now. */
export interface Examination {
  sheet: Sheet | undefined;
  plan: Plan | undefined;
  lines: readonly Line[];
  faults: Remark[];
  isValid: boolean;
  summary: Preview['summary'];
  sums: Preview['sums'];
  /** Equal for two examinations that would book the same. */
  digest: string;
}

export async function examine<S extends Scope>(
  ctx: Context,
  importer: Importer<S>,
  scope: S,
  upload: Upload,
): Promise<Examination> {
  try {
    const { team } = scope;
    const sheet = await readSheet(upload.file, {
      ...upload,
      team,
      columns: importer.columns,
      readAmong: importer.calls.isMemberList
        ? (tables) =>
            readMemberList(tables, {
              fields: fieldsOf(importer.columns),
              team,
              options: upload.options,
              year: scope.year,
            })
        : undefined,
      withoutIds: importer.withoutIds?.(ctx, scope, upload.options),
    });
    return conclude(
      sheet.faults,
      sheet,
      sheet.faults.length === 0 ? await importer.plan(ctx, scope, sheet, upload.culture) : undefined,
    );
  } catch (error) {
    if (error instanceof UnreadableFile) return conclude([error.remark]);
    throw error;
  }
}

function conclude(faults: Remark[], sheet?: Sheet, plan?: Plan): Examination {
  const lines = (plan && sheet?.lines) || [];
  const counts = { import: 0, unmatched: 0, duplicate: 0, ignored: 0, error: 0 };
  const sums = { import: ZERO, unmatched: ZERO, duplicate: ZERO, ignored: ZERO, error: ZERO, in: ZERO, out: ZERO };
  const add = (name: keyof typeof sums, amount: Money): void => {
    sums[name] = money(sums[name] + amount);
  };
  const digest = createHash('sha256').update(JSON.stringify(plan?.notices ?? []));
  if (plan?.moveIn) digest.update(JSON.stringify(plan.moveIn));
  for (const line of lines) {
    if (line.namesErasedPerson && line.outcome === 'import') line.fail('personErased');
    counts[line.outcome] += 1;
    if (line.amount) {
      add(line.outcome, line.amount);
      add(line.amount > 0 ? 'in' : 'out', money(Math.abs(line.amount)));
    }
    digest.update(`${line.number} ${line.outcome} ${line.personId} ${line.date} ${line.amount}\n`);
    if (line.person) digest.update(`${line.person.externalId} ${line.person.paid}\n`);
    for (const { personId, clubId, fundId, amount } of line.shares ?? [])
      digest.update(`${personId} ${clubId} ${fundId} ${amount}\n`);
  }

  const isValid = faults.length === 0 && counts.error === 0;
  return {
    sheet,
    plan,
    lines,
    faults,
    isValid,
    summary: { ...counts, totalAmount: sums.import },
    sums,
    digest: digest.digest('base64url'),
  };
}
