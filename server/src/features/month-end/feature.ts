import * as calls from '@ajour/shared-domain/month-end';
import { type Feature, route } from '#platform/calls';
import { boardPdf } from './board/board-pdf';
import { boardReportOf } from './board/board-report';
import { close, monthEndOf, reopen } from './closing';
import { monthEndHoldings } from './holdings';
import { createExport, deleteExport, fileOfExport, listExports } from './journal/exports';
import { listHeadings, saveNumbers } from './journal/headings';
import { copyOfJournal, journalOf } from './journal/journal';

/** These read all of a team's money for a year or more. */
const HEAVY = { isHeavy: () => true };

export const monthEndFeature: Feature = {
  holdings: monthEndHoldings,
  routes: [
    route(calls.getMonthEnd, monthEndOf, HEAVY),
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
