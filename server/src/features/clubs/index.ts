export { clubsFeature } from './feature';
export { type ClubBook, loadClubBook } from './figures/club-books';
export { setExclusion } from './figures/exclusions';
export { type Figure, figureCache } from './figures/figure-cache';
export { withSummaries } from './figures/summaries';
export { createProposal, proposals } from './proposals/proposals';
export { proposalsImporter } from './proposals/proposals-importer';
export { lastSeasonsTargets, proposeToMembers } from './proposals/propose-to-many';
export { createTargetType, targetTypesOf, updateTargetType, usableTargetTypes } from './proposals/target-types';
export { clubStatusReport } from './reports/reports';
export { findClosing } from './seasons/closed-seasons';
export { getClubSeason } from './seasons/club-season';
export {
  allSeasons,
  assertNotArchived,
  createSeason,
  type Season,
  seasonBefore,
  seasonOn,
  seasons,
} from './seasons/seasons';
export { loadTargetLocks } from './transactions/locks';
export { addTransaction, transactions } from './transactions/transactions';
export { transactionsImporter } from './transactions/transactions-importer';
export { close } from './transition/closings';
export { hasMember, loadHouseholds } from './transition/households';
export { transitionReadiness } from './transition/settlement';
export { transfer } from './transition/transfers';
export { saveSettings } from './transition/transition-settings';
