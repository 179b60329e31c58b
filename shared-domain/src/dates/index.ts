export * from './calendar';
export * from './iso-date';
export * from './period';
export * from './wall-clock';
