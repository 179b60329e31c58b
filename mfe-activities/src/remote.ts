import { problemLoaders } from '@ajour/shared-domain/locales';
import { defineRemote } from '@ajour/shared-host';
import { texts } from './texts';

export const remote = defineRemote({
  texts: [texts],
  problems: problemLoaders,
  screens: {
    '/activities': async () => (await import('./overview/overview-page')).OverviewPage,
    '/activities/:activityId': async () => (await import('./activity/activity-page')).ActivityPage,
    '/activityHours': async () => (await import('./hours/approval-page')).ApprovalPage,
  },
  card: async () => (await import('./card/activities-card')).ActivitiesCard,
});
