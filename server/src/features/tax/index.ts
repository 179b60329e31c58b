export { taxFeature } from './feature';
