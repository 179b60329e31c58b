import type { Checked, Download } from '@ajour/shared-domain/api';
import type {
  getStatementDocument,
  getStatementPdf,
  listStatements,
  StatementSelection,
} from '@ajour/shared-domain/church';
import { foundBy } from '@ajour/shared-domain/text';
import type * as z from 'zod';
import { personInBooks } from '#core/directory';
import type { Context, Team } from '#platform/calls';
import { assertForwards, fieldsOf, pageOfRows } from '#platform/lists';
import { conflict, forbidden } from '#platform/refusals';
import { gatherStatements } from './gather';
import { type GivingStatement, namesOf } from './giving-statement';
import { fileNameOf, letterheadOf, type Printing } from './letterhead';
import { needsPaper, type Posting, planPostings } from './mailing';
import { progressNoter } from './progress';
import { renderStatements } from './render';
import { statementsPdf } from './statement-pdf';
import { summariseStatements } from './summaries';

/** The current team, if the caller may see this selection of its statements. */
async function allowedTeam(ctx: Context, selection: StatementSelection): Promise<Team> {
  const team = await ctx.currentTeam();
  assertForwards(selection);
  if (selection.personId) await personInBooks(ctx, team.id, selection.personId, 'personId');
  if (selection.withClubTransactions && !ctx.can('clubs.read', team.id))
    throw forbidden({ code: 'bothLedgersNeeded', field: 'withClubTransactions' });
  return team;
}

async function allowedStatements(ctx: Context, selection: StatementSelection): Promise<GivingStatement[]> {
  const team = await allowedTeam(ctx, selection);
  return foundBy(selection.search, await gatherStatements(ctx.db, team, selection), namesOf);
}

export async function allowedPostings(ctx: Context, selection: StatementSelection): Promise<Posting[]> {
  const statements = await allowedStatements(ctx, { ...selection, perCouple: false });
  return planPostings(ctx, await ctx.currentTeam(), statements, selection);
}

export async function statementSummaries(
  ctx: Context,
  selection: Checked<typeof listStatements>,
): Promise<z.output<typeof listStatements.output>> {
  const team = await allowedTeam(ctx, selection);
  return pageOfRows(await summariseStatements(ctx.db, team.id, selection), selection, {
    texts: fieldsOf('name'),
    amounts: fieldsOf('cash', 'work', 'opening', 'unconfirmed', 'club'),
  });
}

export async function statementDocument(ctx: Context, input: Checked<typeof getStatementDocument>): Promise<Download> {
  const statements = await allowedStatements(ctx, input);
  if (statements.length === 0) throw conflict({ code: 'noStatements' });
  return printStatements(ctx, await ctx.currentTeam(), statements, input);
}

export async function statementFile(ctx: Context, input: Checked<typeof getStatementPdf>): Promise<Download> {
  const team = await ctx.currentTeam();
  const statements = input.onlyPaper
    ? (await allowedPostings(ctx, input)).filter(needsPaper).map(({ statement }) => statement)
    : await allowedStatements(ctx, input);
  if (statements.length === 0) throw conflict({ code: 'noStatements' });
  const noteProgress = input.progressKey
    ? progressNoter(ctx, team.id, input.progressKey, statements.length)
    : undefined;
  return statementsPdf(ctx, team, statements, input, noteProgress);
}

export async function printStatements(
  ctx: Context,
  team: Team,
  statements: readonly GivingStatement[],
  printing: Printing,
): Promise<Download> {
  return {
    name: fileNameOf(printing, 'html'),
    contentType: 'text/html; charset=utf-8',
    bytes: Buffer.from(renderStatements(await letterheadOf(ctx, team, printing), statements).text),
  };
}
