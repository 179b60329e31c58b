export * from './call';
export * from './check-input';
export * as field from './fields';
export * from './limits';
export * from './paging';
export * from './problem';
export * from './request';
export * from './saving-once';
