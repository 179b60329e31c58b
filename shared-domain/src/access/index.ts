export * from './modules';
export * from './permissions';
export * from './profile-calls';
export * from './role-calls';
export * from './team-label';
