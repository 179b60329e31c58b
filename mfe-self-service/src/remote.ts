import { problemLoaders } from '@ajour/shared-domain/locales';
import { defineRemote } from '@ajour/shared-host';
import { withTexts } from '@ajour/shared-ui';
import { ledgerTexts } from '@ajour/shared-ui/ledger/texts';
import { profileTexts } from './profile/texts';
import { texts } from './texts';

export const remote = defineRemote({
  texts: [texts, ledgerTexts],
  problems: problemLoaders,
  bar: async () => (await import('./frame/section-tabs')).SectionTabs,
  screens: {
    '/me': async () => (await import('./overview/overview-page')).OverviewPage,
    '/me/contributions': async () => (await import('./contributions/contributions-page')).ContributionsPage,
    '/me/club': async () => (await import('./club/club-page')).ClubPage,
    '/me/activities': async () => (await import('./activities/activities-page')).ActivitiesPage,
    '/me/profile': async () => (await withTexts(profileTexts, import('./profile/profile-page'))).ProfilePage,
    '/me/inbox': async () => (await import('./inbox/inbox-page')).InboxPage,
    '/me/help': async () => (await import('./help/help-page')).HelpPage,
  },
});
