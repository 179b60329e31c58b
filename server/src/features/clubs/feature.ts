import * as calls from '@ajour/shared-domain/clubs';
import { hasManyPeople } from '#core/directory';
import { type Feature, route } from '#platform/calls';
import { setExclusion } from './figures/exclusions';
import { clubHoldings } from './holdings';
import { clubLedger } from './ledger';
import { acceptOwnProposal, acceptProposals, declineProposals } from './proposals/proposal-consent';
import { listProposals } from './proposals/proposal-list';
import { archiveProposals, createProposal, deleteProposals, updateProposal } from './proposals/proposals';
import { proposalsImporter } from './proposals/proposals-importer';
import { proposeToMembers } from './proposals/propose-to-many';
import {
  createTargetType,
  deleteTargetType,
  listTargetTypes,
  listUsableTargetTypes,
  reorderTargetTypes,
  updateTargetType,
} from './proposals/target-types';
import { clubWorkbook } from './reports/club-workbook';
import { memberHistory } from './reports/member-history';
import { clubsOverview } from './reports/overview';
import { clubProgress } from './reports/progress';
import { clubStatusReport, memberStatusReport } from './reports/reports';
import { createSeason, deleteSeason, listSeasons, updateSeason } from './seasons/seasons';
import { addTransaction, deleteTransaction, listTransactions, updateTransaction } from './transactions/transactions';
import { transactionsImporter } from './transactions/transactions-importer';
import { moveCarryOvers } from './transition/carry-overs';
import { close, closingPreview, reopen } from './transition/closings';
import { seasonSummary, stateOfTransition } from './transition/season-summary';
import { takeBackTransfer, transfer } from './transition/transfers';
import { saveSettings, settingsOfClub, settingsOfMembers } from './transition/transition-settings';

export const clubsFeature: Feature = {
  importers: [proposalsImporter, transactionsImporter],
  ledger: clubLedger,
  holdings: clubHoldings,
  afterMove: moveCarryOvers,
  routes: [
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
    route(calls.acceptClubProposals, acceptProposals, { isHeavy: (_ctx, { proposalIds }) => proposalIds.length > 20 }),
    route(calls.acceptOwnClubProposal, acceptOwnProposal),
    route(calls.declineClubProposals, declineProposals),
    route(calls.proposeToMany, proposeToMembers, {
      isHeavy: ({ db }, { memberIds }) => (memberIds?.length ? memberIds.length > 20 : hasManyPeople(db, null)),
    }),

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
    route(calls.downloadClubReport, clubWorkbook, { isHeavy: ({ db }) => hasManyPeople(db, null) }),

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
  ],
};
