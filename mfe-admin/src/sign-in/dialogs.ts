export { FamilyDialog } from './family-dialog';
export { signInTexts } from './texts';
