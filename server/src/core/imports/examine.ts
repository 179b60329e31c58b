import { createHash } from 'node:crypto';
import type { ImportOptions, importPreview } from '@ajour/shared-domain/imports';
import { type Money, money, ZERO } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { freeMemory } from '#platform/threads';
import type { Importer, Plan, Scope } from './importer';
import { isKept, type Kept, keep, keptContents } from './kept-contents';
import { readMemberList } from './member-list/read-member-list';
import { readContents } from './reader/contents';
import { codePageFor } from './reader/decode';
import { fieldsOf } from './reader/headers';
import type { Line } from './reader/line';
import { readSheet } from './reader/read-sheet';
import type { Sheet } from './reader/sheet';
import { type Remark, UnreadableFile } from './remark';

type Preview = z.output<typeof importPreview>;

export interface Upload {
  /** Called once. */
  file(): Buffer;
  /** The file comes from the database, and not from the user. */
  isStored: boolean;
  culture: string;
  options: ImportOptions;
}

/** What importing a file would do, right now. */
export interface Examination {
  sheet: Sheet | undefined;
  /** For a new upload that could be read. */
  kept?: Kept | undefined;
  plan: Plan | undefined;
  lines: readonly Line[];
  faults: Remark[];
  isValid: boolean;
  summary: Preview['summary'];
  sums: Preview['sums'];
  /** Equal for two examinations that would book the same. */
  digest: string;
}

async function read<S extends Scope>(
  ctx: Context,
  importer: Importer<S>,
  scope: S,
  upload: Upload,
): Promise<{ sheet: Sheet; kept: Kept | undefined }> {
  const { isStored, culture, options } = upload;
  const file = upload.file();
  const { team, year } = scope;
  const { columns } = importer;
  await freeMemory(file.length);
  const withoutIds = importer.withoutIds?.(ctx, scope, options);
  const contents =
    isStored && isKept(file)
      ? keptContents(file)
      : await readContents(file, codePageFor(culture, team.currency), options, withoutIds?.readFormats);
  const sheet = await readSheet(contents, {
    team,
    columns,
    options,
    withoutIds,
    readAmong: importer.calls.isMemberList
      ? (tables) => readMemberList(tables, { fields: fieldsOf(columns), team, options, year })
      : undefined,
  });
  return { sheet, kept: isStored ? undefined : await keep(contents, sheet, options) };
}

/** Each step leaves much garbage after a long file, so room is made for the next. */
export async function examine<S extends Scope>(
  ctx: Context,
  importer: Importer<S>,
  scope: S,
  upload: Upload,
): Promise<Examination> {
  try {
    const { sheet, kept } = await read(ctx, importer, scope, upload);
    await freeMemory();
    const plan = sheet.faults.length === 0 ? await importer.plan(ctx, scope, sheet, upload.culture) : undefined;
    await freeMemory();
    return { ...conclude(sheet.faults, sheet, plan), kept };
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
    let booked = `${line.number} ${line.outcome} ${line.personId} ${line.date} ${line.amount}\n`;
    if (line.person) booked += `${line.person.externalId} ${line.person.paid}\n`;
    for (const { personId, clubId, fundId, amount } of line.shares ?? [])
      booked += `${personId} ${clubId} ${fundId} ${amount}\n`;
    digest.update(booked);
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
