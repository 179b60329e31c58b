import type { Download } from '@ajour/shared-domain/api';
import { intlTag } from '@ajour/shared-domain/languages';
import type { Context, Team } from '#platform/calls';
import { createPdf } from '#platform/pdf';
import { drawStatement } from './draw';
import { type GivingStatement, namesOf } from './giving-statement';
import { fileNameOf, letterheadOf, localeOf, type Printing } from './letterhead';
import { logoOf } from './settings';
import { wordingOf } from './wording';

/** `before` is awaited before each statement, with the number that are done. */
export async function statementsPdf(
  ctx: Context,
  team: Team,
  statements: readonly GivingStatement[],
  printing: Printing,
  before?: (done: number) => Promise<void>,
): Promise<Download> {
  const head = await letterheadOf(ctx, team, printing);
  const logo = (await logoOf(ctx.db, team.id))?.bytes;
  const only = statements.length === 1 ? statements[0] : undefined;
  const locale = only ? localeOf(head, only) : head.locale;
  const title = `${wordingOf(locale, head.currency).t('title')} – ${only ? namesOf(only) : head.churchName}`;
  const pdf = await createPdf({ title, language: intlTag(locale) });
  for (const [done, statement] of statements.entries()) {
    await before?.(done);
    drawStatement(pdf, head, logo, statement);
  }
  return { name: fileNameOf(printing, 'pdf'), contentType: 'application/pdf', bytes: await pdf.bytes() };
}
