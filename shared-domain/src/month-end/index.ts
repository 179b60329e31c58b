export * from './board-calls';
export * from './journal-calls';
export * from './month-calls';
export * from './paths';
export * from './sharing';
export * from './sharing-calls';
