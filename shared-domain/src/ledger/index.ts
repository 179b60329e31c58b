export * from './announcement';
export * from './consent';
export * from './entry';
export * from './names';
export * from './rich-text';
export * from './season-length';
export * from './season-overlap';
export * from './share';
