export * from './figures';
export * from './milestones';
export * from './proposal-calls';
export * from './report-calls';
export * from './season-calls';
export * from './target-type-calls';
export * from './transaction-calls';
export * from './transition';
