import { Session } from 'node:inspector/promises';
import { getHeapStatistics } from 'node:v8';
import { isMainThread } from 'node:worker_threads';

/** More than a thread needs between jobs, or leaves after any but a very large one. */
const LARGE_BYTES = 190e6;

/**
 * Collects the garbage that large work has left in this thread. V8 would first let the next step grow beside it,
 * and Verify and Complete of one file would take the memory of two. The main thread is never held up for it.
 * `comingBytes` is what the caller is about to need.
 */
export async function freeMemory(comingBytes = 0): Promise<void> {
  const { total_heap_size: heap, external_memory: buffers } = getHeapStatistics();
  if (isMainThread || heap + buffers + comingBytes < LARGE_BYTES) return;
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  session.disconnect();
}
