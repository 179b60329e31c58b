import { TestEnvironment } from 'jest-environment-node';
import { perWorker } from './per-worker.mjs';

export default perWorker(TestEnvironment);
