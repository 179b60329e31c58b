import type { Checked, Download } from '@ajour/shared-domain/api';
import { calendarYear } from '@ajour/shared-domain/dates';
import type { getOwnStatement } from '@ajour/shared-domain/self-service';
import { gatherStatements, type printStatements } from '#features/church';
import type { Context } from '#platform/calls';
import { memberOf } from './member';

/** Never the couple's, which would show the spouse's lines. */
export function ownStatement(
  print: typeof printStatements,
): (ctx: Context, input: Checked<typeof getOwnStatement>) => Promise<Download> {
  return async (ctx, { personId, year, withClubTransactions }) => {
    const { person, team } = await memberOf(ctx, personId);
    const { from: fromDate, to: toDate } = calendarYear(year);
    const selection = { fromDate, toDate, personId: person.id, withClubTransactions };
    return print(ctx, team, await gatherStatements(ctx.db, team, selection), selection);
  };
}
