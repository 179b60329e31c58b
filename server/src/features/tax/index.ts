export { taxFeature } from './feature';
export { storeIdentity } from './norway/consents';
export { saveSettings as saveTaxSettings } from './settings';
