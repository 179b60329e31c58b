export * from './reminder-calls';
export * from './topic-calls';
