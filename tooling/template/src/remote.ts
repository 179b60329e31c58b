import { problemLoaders } from '@ajour/shared-domain/locales';
import { defineRemote } from '@ajour/shared-host';
import { texts } from './texts';

export const remote = defineRemote({
  texts: [texts],
  problems: problemLoaders,
  screens: {
    '/template-name': async () => (await import('./overview/overview-page')).OverviewPage,
  },
});
