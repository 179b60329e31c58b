export { moveInFeature } from './feature';
