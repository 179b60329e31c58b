import * as calls from '@ajour/shared-domain/month-end';
import { hasManyLines, openAccounts } from '#core/banking';
import { type Context, type Feature, route } from '#platform/calls';
import { boardPdf } from './board/board-pdf';
import { boardReportOf } from './board/board-report';
import { close, monthEndOf, reopen } from './closing';
import { monthEndHoldings } from './holdings';
import { createExport, deleteExport, fileOfExport, listExports } from './journal/exports';
import { listHeadings, saveNumbers } from './journal/headings';
import { copyOfJournal, journalOf } from './journal/journal';

/** These read all of a team's money for a year or more. */
const HEAVY = { isHeavy: () => true };

async function hasLongAccount(ctx: Context): Promise<boolean> {
  for (const { id } of await openAccounts(ctx, (await ctx.currentTeam()).id))
    if (await hasManyLines(ctx.db, id)) return true;
  return false;
}

export const monthEndFeature: Feature = {
  holdings: monthEndHoldings,
  routes: [
    // A treasurer's dashboard makes this call, so it must not start a thread for a small team.
    route(calls.getMonthEnd, monthEndOf, { isHeavy: hasLongAccount }),
    route(calls.closeAccountMonth, close, HEAVY),
    route(calls.reopenAccountMonth, reopen, HEAVY),

    route(calls.getBoardReport, boardReportOf, HEAVY),
    route(calls.downloadBoardReport, boardPdf, HEAVY),

    route(calls.getJournal, journalOf, HEAVY),
    route(calls.downloadJournal, copyOfJournal, HEAVY),
    route(calls.listJournalExports, listExports),
    route(calls.createJournalExport, createExport, HEAVY),
    route(calls.downloadJournalExport, fileOfExport, HEAVY),
    route(calls.deleteJournalExport, deleteExport),
    route(calls.listBookkeepingNumbers, listHeadings),
    route(calls.saveBookkeepingNumbers, saveNumbers),
  ],
};
