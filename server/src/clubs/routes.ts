import * as calls from '@ajour/shared-domain/clubs';
import { type Route, route } from '../calls/route';
import { importRoutes } from '../imports/routes';
import { listProposals } from './proposal-list';
import { acceptProposals, archiveProposals, createProposal, deleteProposals, updateProposal } from './proposals';
import { proposalsImporter } from './proposals-importer';
import { clubProgress, clubStatusReport, clubsOverview, memberStatusReport } from './reports';
import { createSeason, deleteSeason, listSeasons, updateSeason } from './seasons';
import {
  createTargetType,
  deleteTargetType,
  listTargetTypes,
  reorderTargetTypes,
  updateTargetType,
} from './target-types';
import { addTransaction, deleteTransaction, listTransactions, updateTransaction } from './transactions';
import { transactionsImporter } from './transactions-importer';

export const clubRoutes: Route[] = [
  route(calls.listClubSeasons, listSeasons),
  route(calls.createClubSeason, createSeason),
  route(calls.updateClubSeason, updateSeason),
  route(calls.deleteClubSeason, deleteSeason),

  route(calls.listClubTargetTypes, listTargetTypes),
  route(calls.listProposalTargetTypes, listTargetTypes),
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

  route(calls.listClubTransactions, listTransactions),
  route(calls.addClubTransaction, addTransaction),
  route(calls.updateClubTransaction, updateTransaction),
  route(calls.deleteClubTransaction, deleteTransaction),

  route(calls.getMemberStatusReport, memberStatusReport),
  route(calls.getClubStatus, clubStatusReport),
  route(calls.getClubProgress, clubProgress),
  route(calls.getClubsOverview, clubsOverview),

  ...importRoutes(proposalsImporter),
  ...importRoutes(transactionsImporter),
];
