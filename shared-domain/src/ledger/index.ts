export * from './consent';
export * from './entry';
