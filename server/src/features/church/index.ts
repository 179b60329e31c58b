export {
  createContribution,
  deleteContribution,
  listContributions,
  updateContribution,
} from './contributions/contribution-entries';
export { contributions } from './contributions/contributions';
export { contributionsImporter } from './contributions/contributions-importer';
export { lockGifts, receiptNumbersOf, unlockGifts } from './contributions/receipt-locks';
export { createdBy } from './created';
export { churchFeature } from './feature';
export { addressOf } from './giving-statements/address';
export { gatherStatements } from './giving-statements/gather';
export { sectionOf } from './giving-statements/giving-statement';
export { printStatements } from './giving-statements/giving-statements';
export { saveSettings } from './giving-statements/settings';
export { statementsPdf } from './giving-statements/statement-pdf';
export { createSeason } from './local-seasons';
export { fundProgressOf } from './targets/funds';
export { createType, isFund, typesOf, updateType } from './targets/target-types';
export { targetsImporter } from './targets/targets-importer';
