export * from './connection-calls';
export * from './payment-calls';
