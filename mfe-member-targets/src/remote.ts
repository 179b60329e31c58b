import { problemLoaders } from '@ajour/shared-domain/locales';
import { defineRemote } from '@ajour/shared-host';
import { archivingTexts } from '@ajour/shared-ui/archiving/texts';
import { wizardTexts } from '@ajour/shared-ui/import-wizard/texts';
import { ledgerTexts } from '@ajour/shared-ui/ledger/texts';
import { renewalTexts } from './renewal/texts';
import { STATEMENTS_PATH, tabPath } from './section/paths';
import { texts } from './texts';

export const remote = defineRemote({
  texts: [texts, archivingTexts, ledgerTexts, wizardTexts],
  problems: problemLoaders,
  screens: {
    [tabPath('localSeasons')]: async () => (await import('./seasons/season-list')).SeasonList,
    [tabPath('targetTypes')]: async () => (await import('./target-types/target-type-list')).TargetTypeList,
    [tabPath('memberTargets')]: async () =>
      (await Promise.all([import('./targets/target-list'), renewalTexts.load()]))[0].TargetList,
    [tabPath('totalTargets')]: async () => (await import('./totals/total-targets-page')).TotalTargetsPage,
    [tabPath('contributions')]: async () => (await import('./contributions/contribution-list')).ContributionList,
    [tabPath('imports')]: async () => (await import('./imports/import-page')).ImportPage,
    [STATEMENTS_PATH]: async () => {
      const { StatementList, statementTexts } = await import('./statements/statement-list');
      await statementTexts.load();
      return StatementList;
    },
  },
  card: async () => (await import('./card/giving-card')).GivingCard,
});
