import * as calls from '@ajour/shared-domain/church';
import { hasManyPeople } from '#core/directory';
import { type Feature, route } from '#platform/calls';
import {
  createContribution,
  deleteContribution,
  listContributions,
  updateContribution,
} from './contributions/contribution-entries';
import { contributionsImporter } from './contributions/contributions-importer';
import { statementDocument, statementFile, statementSummaries } from './giving-statements/giving-statements';
import { attachedStatement } from './giving-statements/mailing';
import { readProgress } from './giving-statements/progress';
import { previewMailing, send } from './giving-statements/send';
import { readLogo, readSettings, saveSettings } from './giving-statements/settings';
import { churchHoldings } from './holdings';
import { churchLedger } from './ledger';
import { createSeason, deleteSeason, listSeasons, updateSeason } from './local-seasons';
import { givingByMonth, givingThisYear } from './reports';
import { fundProgressOf } from './targets/funds';
import { acceptTargets, createTarget, deleteTargets, updateTarget, withdrawTargets } from './targets/member-targets';
import { renewTargets, showRenewal } from './targets/renewal';
import { listTargets } from './targets/target-list';
import { createType, deleteType, listTypes, updateType } from './targets/target-types';
import { targetsImporter } from './targets/targets-importer';
import { totalTargets } from './totals';

export const churchFeature: Feature = {
  importers: [contributionsImporter, targetsImporter],
  ledger: churchLedger,
  holdings: churchHoldings,
  attachments: { statement: attachedStatement },
  routes: [
    route(calls.listLocalSeasons, listSeasons),
    route(calls.createLocalSeason, createSeason),
    route(calls.updateLocalSeason, updateSeason),
    route(calls.deleteLocalSeason, deleteSeason),

    route(calls.listTargetTypes, listTypes),
    route(calls.createTargetType, createType),
    route(calls.updateTargetType, updateType),
    route(calls.deleteTargetType, deleteType),
    route(calls.listFundProgress, fundProgressOf),

    route(calls.listMemberTargets, listTargets, { isHeavy: ({ db }, { teamId }) => hasManyPeople(db, teamId) }),
    route(calls.createMemberTarget, createTarget),
    route(calls.updateMemberTarget, updateTarget),
    route(calls.deleteMemberTargets, deleteTargets),
    route(calls.acceptMemberTargets, acceptTargets, { isHeavy: (_ctx, { ids }) => ids.length > 20 }),
    route(calls.withdrawMemberTargets, withdrawTargets),
    route(calls.previewRenewal, showRenewal, { isHeavy: ({ db }, { teamId }) => hasManyPeople(db, teamId) }),
    route(calls.renewMemberTargets, renewTargets, { isHeavy: ({ db }, { teamId }) => hasManyPeople(db, teamId) }),

    route(calls.listContributions, listContributions),
    route(calls.createContribution, createContribution),
    route(calls.updateContribution, updateContribution),
    route(calls.deleteContribution, deleteContribution),

    route(calls.getTotalTargets, totalTargets, { isHeavy: ({ db }, { teamId }) => hasManyPeople(db, teamId) }),
    route(calls.getGivingByMonth, givingByMonth),
    route(calls.getGivingThisYear, givingThisYear),

    route(calls.listStatements, statementSummaries, {
      isHeavy: async (ctx) => hasManyPeople(ctx.db, (await ctx.currentTeam()).id),
    }),
    route(calls.getStatementDocument, statementDocument, {
      isHeavy: async (ctx, { personId }) => !personId && hasManyPeople(ctx.db, (await ctx.currentTeam()).id),
    }),
    route(calls.getStatementPdf, statementFile, { isHeavy: () => true, isLong: ({ personId }) => !personId }),
    route(calls.getStatementProgress, readProgress),
    route(calls.previewStatementMailing, previewMailing, {
      isHeavy: async (ctx) => hasManyPeople(ctx.db, (await ctx.currentTeam()).id),
    }),
    route(calls.sendStatements, send, { isHeavy: (_ctx, { personId }) => !personId }),
    route(calls.getStatementLogo, readLogo),
    route(calls.getStatementSettings, readSettings),
    route(calls.updateStatementSettings, saveSettings),
  ],
};
