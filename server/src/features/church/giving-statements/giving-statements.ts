import type { Checked, Download } from '@ajour/shared-domain/api';
import type { getStatementDocument, listStatements, StatementSelection } from '@ajour/shared-domain/church';
import { findLocale } from '@ajour/shared-domain/languages';
import type * as z from 'zod';
import { personInBooks } from '#core/directory';
import type { Context, Team } from '#platform/calls';
import { assertForwards, fieldsOf, pageOfRows } from '#platform/lists';
import { conflict, forbidden } from '#platform/refusals';
import { gatherStatements } from './gather';
import { type GivingStatement, inSection, namesOf, totalOf } from './giving-statement';
import { renderStatements } from './render';
import { settingsOf } from './settings';

async function allowedStatements(ctx: Context, selection: StatementSelection): Promise<GivingStatement[]> {
  const team = await ctx.currentTeam();
  assertForwards(selection);
  if (selection.personId) await personInBooks(ctx, team.id, selection.personId, 'personId');
  if (selection.withClubTransactions && !ctx.can('clubs.manage', team.id))
    throw forbidden({ code: 'bothLedgersNeeded', field: 'withClubTransactions' });
  return gatherStatements(ctx.db, team, selection);
}

export async function statementSummaries(
  ctx: Context,
  selection: Checked<typeof listStatements>,
): Promise<z.output<typeof listStatements.output>> {
  const rows = (await allowedStatements(ctx, selection)).map((statement) => ({
    personId: statement.recipients[0].id,
    name: namesOf(statement),
    cash: totalOf(inSection(statement.lines, 'cash')),
    work: totalOf(inSection(statement.lines, 'work')),
    opening: totalOf(inSection(statement.lines, 'opening')),
    unconfirmed: totalOf(inSection(statement.lines, 'unconfirmed')),
    club: statement.clubLines && totalOf(statement.clubLines),
  }));
  return pageOfRows(rows, selection, {
    texts: fieldsOf('name'),
    amounts: fieldsOf('cash', 'work', 'opening', 'unconfirmed', 'club'),
  });
}

export async function statementDocument(ctx: Context, input: Checked<typeof getStatementDocument>): Promise<Download> {
  const statements = await allowedStatements(ctx, input);
  if (statements.length === 0) throw conflict({ code: 'noStatements' });
  return printStatements(ctx, await ctx.currentTeam(), statements, input);
}

export async function printStatements(
  ctx: Context,
  team: Team,
  statements: readonly GivingStatement[],
  input: Checked<typeof getStatementDocument>,
): Promise<Download> {
  const church = await ctx.db
    .selectFrom('organizations')
    .select('name')
    .where('id', '=', team.organizationId)
    .executeTakeFirstOrThrow();
  const letterhead = {
    churchName: church.name,
    footer: (await settingsOf(ctx.db, team.id))?.footer ?? '',
    currency: team.currency,
    period: { from: input.fromDate, to: input.toDate },
    issuedOn: team.today,
    locale: findLocale(input.culture ?? '') ?? ctx.caller.locale,
  };
  const subject = input.personId ? `statement_${input.personId}` : 'statements';
  return {
    name: `giving_${subject}_${input.fromDate}_${input.toDate}.html`,
    contentType: 'text/html; charset=utf-8',
    bytes: Buffer.from(renderStatements(letterhead, statements).text),
  };
}
