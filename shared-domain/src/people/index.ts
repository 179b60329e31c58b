export * from './people-calls';
export * from './person';
