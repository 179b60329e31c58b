export { remindersFeature } from './feature';
