export { monthEndFeature } from './feature';
