export * from './invisibility';
export * from './league-calls';
export * from './league-setup';
export * from './league-team-calls';
export * from './membership';
export * from './ranks';
export * from './standings-calls';
export * from './tag-calls';
