export * from './activity';
export * from './activity-calls';
export * from './groups';
export * from './hours-calls';
export * from './registration';
export * from './registration-calls';
