import { problemLoaders } from '@ajour/shared-domain/locales';
import { defineRemote, type Remote } from '@ajour/shared-host';
import { PATHS, TAB_PATHS } from './paths';
import { texts } from './texts';

const setupAt = (base: string): Remote['screens'] => ({
  [base + TAB_PATHS.league]: async () => (await import('./leagues/leagues-tab')).LeaguesTab,
  [base + TAB_PATHS.leagueTeam]: async () => (await import('./league-teams/league-teams-tab')).LeagueTeamsTab,
  [base + TAB_PATHS.leagueTag]: async () => (await import('./tags/tags-tab')).TagsTab,
});

export const remote = defineRemote({
  texts: [texts],
  problems: problemLoaders,
  screens: {
    [PATHS.standings]: async () => (await import('./standings/standings-page')).StandingsPage,
    [PATHS.projector]: async () => (await import('./projector/projector-page')).ProjectorPage,
    [PATHS.display]: async () => (await import('./display/display-page')).DisplayPage,
    ...setupAt(PATHS.local),
    ...setupAt(PATHS.association),
    [PATHS.invisibility]: async () => (await import('./invisibility/invisibility-page')).InvisibilityPage,
  },
  card: async () => (await import('./card/leagues-card')).LeaguesCard,
});
