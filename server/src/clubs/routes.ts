import * as calls from '@ajour/shared-domain/clubs';
import { type Route, route } from '../calls/route';
import { importRoutes } from '../imports/routes';
import { close, closingPreview, reopen } from './closings';
import { clubWorkbook } from './club-workbook';
import { setExclusion } from './exclusions';
import { memberHistory } from './member-history';
import { clubsOverview } from './overview';
import { clubProgress } from './progress';
import { acceptOwnProposal, acceptProposals, declineProposals } from './proposal-consent';
import { listProposals } from './proposal-list';
import { archiveProposals, createProposal, deleteProposals, updateProposal } from './proposals';
import { proposalsImporter } from './proposals-importer';
import { proposeToMembers } from './propose-to-many';
import { clubStatusReport, memberStatusReport } from './reports';
import { seasonSummary, stateOfTransition } from './season-summary';
import { createSeason, deleteSeason, listSeasons, updateSeason } from './seasons';
import {
  createTargetType,
  deleteTargetType,
  listTargetTypes,
  listUsableTargetTypes,
  reorderTargetTypes,
  updateTargetType,
} from './target-types';
import { addTransaction, deleteTransaction, listTransactions, updateTransaction } from './transactions';
import { transactionsImporter } from './transactions-importer';
import { takeBackTransfer, transfer } from './transfers';
import { saveSettings, settingsOfClub, settingsOfMembers } from './transition-settings';

export const clubRoutes: Route[] = [
  route(calls.listClubSeasons, listSeasons),
  route(calls.createClubSeason, createSeason),
  route(calls.updateClubSeason, updateSeason),
  route(calls.deleteClubSeason, deleteSeason),

  route(calls.listClubTargetTypes, listTargetTypes),
  route(calls.listProposalTargetTypes, listUsableTargetTypes),
  route(calls.createClubTargetType, createTargetType),
  route(calls.updateClubTargetType, updateTargetType),
  route(calls.reorderClubTargetTypes, reorderTargetTypes),
  route(calls.reorderClubTargetTypesByPut, reorderTargetTypes),
  route(calls.deleteClubTargetType, deleteTargetType),

  route(calls.listClubProposals, listProposals),
  route(calls.createClubProposal, createProposal),
  route(calls.updateClubProposal, updateProposal),
  route(calls.deleteClubProposals, deleteProposals),
  route(calls.archiveClubProposals, archiveProposals),
  route(calls.acceptClubProposals, acceptProposals),
  route(calls.acceptOwnClubProposal, acceptOwnProposal),
  route(calls.declineClubProposals, declineProposals),
  route(calls.proposeToMany, proposeToMembers),

  route(calls.listClubTransactions, listTransactions),
  route(calls.addClubTransaction, addTransaction),
  route(calls.updateClubTransaction, updateTransaction),
  route(calls.deleteClubTransaction, deleteTransaction),

  route(calls.getMemberStatusReport, memberStatusReport),
  route(calls.getClubStatus, clubStatusReport),
  route(calls.getClubProgress, clubProgress),
  route(calls.getClubsOverview, clubsOverview),
  route(calls.getMemberHistory, memberHistory),
  route(calls.setMemberExclusion, setExclusion),
  route(calls.downloadClubReport, clubWorkbook),

  route(calls.getClubSettings, settingsOfClub),
  route(calls.listClubMemberSettings, settingsOfMembers),
  route(calls.updateClubSettings, saveSettings),
  route(calls.getSeasonSummary, seasonSummary),
  route(calls.getTransitionState, stateOfTransition),
  route(calls.transferToNextSeason, transfer),
  route(calls.undoTransfer, takeBackTransfer),
  route(calls.getClosingPreview, closingPreview),
  route(calls.closeSeason, close),
  route(calls.reopenSeason, reopen),

  ...importRoutes(proposalsImporter),
  ...importRoutes(transactionsImporter),
];
