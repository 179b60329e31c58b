import type { Checked, Download } from '@ajour/shared-domain/api';
import { calendarYear } from '@ajour/shared-domain/dates';
import type { getOwnStatement } from '@ajour/shared-domain/self-service';
import { gatherStatements, printStatements } from '#features/church';
import type { Context } from '#platform/calls';
import { memberOf } from './member';

/** Never the couple's, which would show the spouse's lines. */
export async function ownStatement(
  ctx: Context,
  { personId, year, withClubTransactions }: Checked<typeof getOwnStatement>,
): Promise<Download> {
  const { person, team } = await memberOf(ctx, personId);
  const { from: fromDate, to: toDate } = calendarYear(year);
  const selection = { fromDate, toDate, personId: person.id, withClubTransactions };
  return printStatements(ctx, team, await gatherStatements(ctx.db, team, selection), selection);
}
