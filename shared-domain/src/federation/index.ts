export * from './contract';
export * from './labels';
export * from './remote-calls';
export * from './remote-description';
export * from './settings';
export * from './theme';
