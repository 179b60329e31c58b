import { problemLoaders } from '@ajour/shared-domain/locales';
import { defineRemote } from '@ajour/shared-host';
import { wizardTexts } from '@ajour/shared-ui/import-wizard/texts';
import { ledgerTexts } from '@ajour/shared-ui/ledger/texts';
import { texts } from './texts';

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
    '/treasury/otherIncome': async () => (await import('./income/income-page')).IncomePage,
  },
  card: async () => (await import('./queue/queue-card')).QueueCard,
});
