export { startThreads } from './start-threads';
export type { Outcome, ThreadSetup, Threads } from './threads';
