export * from './activity';
export * from './groups';
export * from './registration';
