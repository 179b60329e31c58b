import { Session } from 'node:inspector/promises';
import { getHeapStatistics } from 'node:v8';

/** More than a thread needs between jobs, or leaves after any but a very large one. */
const LARGE_HEAP_BYTES = 150e6;

/**
 * Collects the garbage that a large job has left in this thread. V8 would first let the next job grow beside it,
 * and Verify and Complete of one file would take the memory of two.
 */
export async function freeMemory(): Promise<void> {
  if (getHeapStatistics().total_heap_size < LARGE_HEAP_BYTES) return;
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  session.disconnect();
}
