export * from './contract';
export * from './remote-calls';
export * from './remote-description';
export * from './settings';
