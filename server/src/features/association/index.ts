export { associationFeature } from './feature';
