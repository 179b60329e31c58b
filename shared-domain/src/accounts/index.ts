export * from './account-calls';
export * from './family-calls';
export * from './password';
export * from './session-calls';
