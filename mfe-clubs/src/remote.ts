import { problemLoaders } from '@ajour/shared-domain/locales';
import { defineRemote } from '@ajour/shared-host';
import { wizardTexts } from '@ajour/shared-ui/import-wizard/texts';
import { ledgerTexts } from '@ajour/shared-ui/ledger/texts';
import { texts } from './texts';

const CLUB = '/club/:clubId/team/:teamId';

export const remote = defineRemote({
  texts: [texts, wizardTexts, ledgerTexts],
  problems: problemLoaders,
  screens: {
    '/configuration/clubs/clubSeasons': async () => (await import('./seasons/season-list')).SeasonList,
    '/configuration/clubTargetTypes': async () => (await import('./target-types/target-type-list')).TargetTypeList,
    [`${CLUB}/clubMembersStatus`]: async () => (await import('./status/member-status-page')).MemberStatusPage,
    [`${CLUB}/proposals`]: async () => (await import('./proposals/proposal-list')).ProposalList,
    [`${CLUB}/clubTransactions`]: async () => (await import('./transactions/transaction-list')).TransactionList,
    [`${CLUB}/clubImports`]: async () => (await import('./imports/import-page')).ImportPage,
    [`${CLUB}/importsHistory`]: async () => (await import('./imports/history-page')).HistoryPage,
    [`${CLUB}/clubSeasonSummary`]: async () => (await import('./summary/summary-page')).SummaryPage,
    [`${CLUB}/clubMembersStatus/:personId`]: async () =>
      (await import('./status/member-history-page')).MemberHistoryPage,
    '/administration/reports': async () => (await import('./reports/report-page')).ReportPage,
  },
  card: async () => (await import('./card/clubs-card')).ClubsCard,
});
