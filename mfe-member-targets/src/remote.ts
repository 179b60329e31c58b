import { problemLoaders } from '@ajour/shared-domain/locales';
import { defineRemote } from '@ajour/shared-host';
import { withTexts } from '@ajour/shared-ui';
import { archivingTexts } from '@ajour/shared-ui/archiving/texts';
import { wizardTexts } from '@ajour/shared-ui/import-wizard/texts';
import { ledgerTexts } from '@ajour/shared-ui/ledger/texts';
import { renewalTexts } from './renewal/texts';
import { STATEMENTS_PATH, tabPath } from './section/paths';
import { statementTexts } from './statements/texts';
import { texts } from './texts';

export const remote = defineRemote({
  texts: [texts, archivingTexts, ledgerTexts, wizardTexts],
  problems: problemLoaders,
  screens: {
    [tabPath('localSeasons')]: async () => (await import('./seasons/season-list')).SeasonList,
    [tabPath('targetTypes')]: async () => (await import('./target-types/target-type-list')).TargetTypeList,
    [tabPath('memberTargets')]: async () => (await withTexts(renewalTexts, import('./targets/target-list'))).TargetList,
    [tabPath('totalTargets')]: async () => (await import('./totals/total-targets-page')).TotalTargetsPage,
    [tabPath('contributions')]: async () => (await import('./contributions/contribution-list')).ContributionList,
    [tabPath('imports')]: async () => (await import('./imports/import-page')).ImportPage,
    [STATEMENTS_PATH]: async () =>
      (await withTexts(statementTexts, import('./statements/statement-list'))).StatementList,
  },
  card: async () => (await import('./card/giving-card')).GivingCard,
});
