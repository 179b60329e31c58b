import { startHost } from '@ajour/shared-host/frame';
import { reportRoute } from './analytics';
import { Banners } from './banners/banners';
import { DashboardIntro } from './checklist/dashboard-intro';
import { giveHeadStart } from './federation/head-start';
import { listRemotes } from './federation/registry';
import { shellRoutes } from './routes';
import { shellTexts } from './texts';

void startHost({
  texts: [shellTexts],
  listRemotes,
  // The federation runtime is fetched with the first remote, and the navigation does not wait for it.
  loadRemote: async (remote, afresh) =>
    (await import(/* webpackChunkName: 'federation' */ './federation/load-remote')).loadRemote(remote, afresh),
  routes: shellRoutes,
  onDeepLink: giveHeadStart,
  onRoute: reportRoute,
  Banner: Banners,
  DashboardIntro,
});
