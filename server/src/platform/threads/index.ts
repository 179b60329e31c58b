export { freeMemory } from './free-memory';
export { startThreads } from './start-threads';
export type { Outcome, ThreadSetup, Threads } from './threads';
