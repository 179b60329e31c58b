import { Session } from 'node:inspector/promises';
import { getHeapStatistics } from 'node:v8';
import { isMainThread } from 'node:worker_threads';

/** More than a thread needs between jobs, or leaves after any but a very large one. */
const LARGE_HEAP_BYTES = 150e6;

/**
 * Collects the garbage that large work has left in this thread. V8 would first let the next step grow beside it,
 * and Verify and Complete of one file would take the memory of two. The main thread is never held up for it.
 */
export async function freeMemory(): Promise<void> {
  if (isMainThread || getHeapStatistics().total_heap_size < LARGE_HEAP_BYTES) return;
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  session.disconnect();
}
