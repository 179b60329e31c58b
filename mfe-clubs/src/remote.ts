import { problemLoaders } from '@ajour/shared-domain/locales';
import { defineRemote } from '@ajour/shared-host';
import { withTexts } from '@ajour/shared-ui';
import { archivingTexts } from '@ajour/shared-ui/archiving/texts';
import { wizardTexts } from '@ajour/shared-ui/import-wizard/texts';
import { ledgerTexts } from '@ajour/shared-ui/ledger/texts';
import { associationTexts } from './association/texts';
import { texts } from './texts';

const CLUB = '/club/:clubId/team/:teamId';

export const remote = defineRemote({
  texts: [texts],
  problems: problemLoaders,
  screens: {
    '/association': async () => (await withTexts(associationTexts, import('./association/overview-page'))).OverviewPage,
    '/association/seasonStart': async () =>
      (await withTexts(associationTexts, import('./association/season-start-page'))).SeasonStartPage,
    '/configuration/clubs/clubSeasons': async () =>
      (await withTexts(archivingTexts, import('./seasons/season-list'))).SeasonList,
    '/configuration/clubTargetTypes': async () =>
      (await withTexts(archivingTexts, import('./target-types/target-type-list'))).TargetTypeList,
    '/administration/reports': async () => (await import('./reports/report-page')).ReportPage,
    [`${CLUB}/clubMembersStatus`]: async () => (await import('./status/member-status-page')).MemberStatusPage,
    [`${CLUB}/clubMembersStatus/:personId`]: async () =>
      (await withTexts(ledgerTexts, import('./status/member-history-page'))).MemberHistoryPage,
    [`${CLUB}/proposals`]: async () => (await withTexts(ledgerTexts, import('./proposals/proposal-list'))).ProposalList,
    [`${CLUB}/clubTransactions`]: async () =>
      (await withTexts(ledgerTexts, import('./transactions/transaction-list'))).TransactionList,
    [`${CLUB}/clubSeasonSummary`]: async () => (await import('./summary/summary-page')).SummaryPage,
    [`${CLUB}/clubImports`]: async () => (await withTexts(wizardTexts, import('./imports/import-page'))).ImportPage,
    [`${CLUB}/importsHistory`]: async () =>
      (await withTexts(wizardTexts, import('./imports/history-page'))).HistoryPage,
  },
  card: async () => (await import('./card/clubs-card')).ClubsCard,
});
