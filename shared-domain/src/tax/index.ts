export * from './german-calls';
export * from './norwegian-calls';
export * from './rules';
export * from './settings-calls';
