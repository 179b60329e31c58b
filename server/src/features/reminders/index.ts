export { remindersFeature } from './feature';
export { passOverEntries } from './thanks/cursors';
