export * from './paths';
export * from './person-calls';
export * from './search-calls';
export * from './typed-amount';
