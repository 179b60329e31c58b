import { problemLoaders } from '@ajour/shared-domain/locales';
import { defineRemote } from '@ajour/shared-host';
import { wizardTexts } from '@ajour/shared-ui/import-wizard/texts';
import { ledgerTexts } from '@ajour/shared-ui/ledger/texts';
import { monthEndTexts } from './month-end/texts';
import { texts } from './texts';

/** A screen that has month-end's texts, which are fetched beside it. */
const monthEnd = <Screen>(screen: Promise<Screen>): Promise<Screen> => monthEndTexts.load().then(() => screen);

export const remote = defineRemote({
  texts: [texts, ledgerTexts, wizardTexts],
  problems: problemLoaders,
  screens: {
    '/treasury/accounts': async () => (await import('./accounts/account-list')).AccountList,
    '/treasury/accounts/:accountId': async () => (await import('./accounts/account-page')).AccountPage,
    '/treasury/import': async () => (await import('./import/import-page')).ImportPage,
    '/treasury/queue': async () => (await import('./queue/queue-page')).QueuePage,
    '/treasury/lines/:lineId': async () => (await import('./lines/line-page')).LinePage,
    '/treasury/reminders': async () => {
      const { RemindersPage, reminderTexts } = await import('./reminders/reminders-page');
      await reminderTexts.load();
      return RemindersPage;
    },
    '/treasury/otherIncome': async () => (await monthEnd(import('./income/income-page'))).IncomePage,
    '/treasury/otherIncome/:incomeId/share': async () =>
      (await monthEnd(import('./month-end/sharing/sharing-page'))).SharingPage,
    '/treasury/yearEnd': async () => {
      const { YearEndPage, yearEndTexts } = await import('./year-end/year-end-page');
      await yearEndTexts.load();
      return YearEndPage;
    },
    '/treasury/monthEnd': async () => (await monthEnd(import('./month-end/close/close-page'))).ClosePage,
    '/treasury/monthEnd/board': async () => (await monthEnd(import('./month-end/board/board-page'))).BoardPage,
    '/treasury/monthEnd/journal': async () => (await monthEnd(import('./month-end/journal/journal-page'))).JournalPage,
  },
  card: async () => (await import('./queue/queue-card')).QueueCard,
});
