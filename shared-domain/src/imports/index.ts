export * from './history-calls';
export * from './import-calls';
export * from './import-preview';
