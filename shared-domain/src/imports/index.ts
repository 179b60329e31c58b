export * from './history-calls';
export * from './import-calls';
export * from './import-preview';
export * from './member-list';
export * from './queue-calls';
export * from './suggestion';
