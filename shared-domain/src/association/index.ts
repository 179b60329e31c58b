export * from './overview-calls';
export * from './season-start-calls';
export * from './treasurer-calls';
