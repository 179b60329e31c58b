export { createServices } from './create-services';
export { NAMES } from './demo/invented-people';
export { type Random, seededRandom } from './demo/random';
