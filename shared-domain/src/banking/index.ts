export * from './account-calls';
export * from './income-calls';
export * from './line-calls';
export * from './paths';
export * from './reference-calls';
export * from './rule-calls';
export * from './statement-calls';
