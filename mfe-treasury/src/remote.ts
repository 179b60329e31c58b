import { problemLoaders } from '@ajour/shared-domain/locales';
import { defineRemote } from '@ajour/shared-host';
import { withTexts } from '@ajour/shared-ui';
import { wizardTexts } from '@ajour/shared-ui/import-wizard/texts';
import { ledgerTexts } from '@ajour/shared-ui/ledger/texts';
import { monthEndTexts } from './month-end/texts';
import { reminderTexts } from './reminders/texts';
import { texts } from './texts';
import { yearEndTexts } from './year-end/texts';

export const remote = defineRemote({
  texts: [texts, ledgerTexts, wizardTexts],
  problems: problemLoaders,
  screens: {
    '/treasury/accounts': async () => (await import('./accounts/account-list')).AccountList,
    '/treasury/accounts/:accountId': async () => (await import('./accounts/account-page')).AccountPage,
    '/treasury/import': async () => (await import('./import/import-page')).ImportPage,
    '/treasury/queue': async () => (await import('./queue/queue-page')).QueuePage,
    '/treasury/lines/:lineId': async () => (await import('./lines/line-page')).LinePage,
    '/treasury/reminders': async () =>
      (await withTexts(reminderTexts, import('./reminders/reminders-page'))).RemindersPage,
    '/treasury/otherIncome': async () => (await withTexts(monthEndTexts, import('./income/income-page'))).IncomePage,
    '/treasury/otherIncome/:incomeId/share': async () =>
      (await withTexts(monthEndTexts, import('./month-end/sharing/sharing-page'))).SharingPage,
    '/treasury/yearEnd': async () => (await withTexts(yearEndTexts, import('./year-end/year-end-page'))).YearEndPage,
    '/treasury/monthEnd': async () =>
      (await withTexts(monthEndTexts, import('./month-end/close/close-page'))).ClosePage,
    '/treasury/monthEnd/board': async () =>
      (await withTexts(monthEndTexts, import('./month-end/board/board-page'))).BoardPage,
    '/treasury/monthEnd/journal': async () =>
      (await withTexts(monthEndTexts, import('./month-end/journal/journal-page'))).JournalPage,
  },
  card: async () => (await import('./queue/queue-card')).QueueCard,
});
