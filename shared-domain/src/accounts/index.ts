export * from './account-calls';
export * from './password';
