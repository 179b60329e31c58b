export { FamilyDialog } from './family-dialog';
export { SecondFactorButton } from './second-factor-dialog';
