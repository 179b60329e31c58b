import { setFlagsFromString } from 'node:v8';

// On a machine with much memory, V8 lets a heap grow to four times what is in use before it collects. The server
// often shares its machine, so it trades a little time for that memory. The flags hold for every thread.

let largeJobs = 0;

function setGrowth(): void {
  setFlagsFromString(`--heap-growing-percent=${largeJobs > 0 ? 80 : 10}`);
  // The space for new objects stays as it is too. A thread starts with 8 MB of it.
  setFlagsFromString(`--semi-space-growth-factor=${largeJobs > 0 ? 2 : 1}`);
  setFlagsFromString('--min-semi-space-size=8');
}

setGrowth();
// V8 puts the growth factor back whenever it makes a thread's heap.
process.on('worker', (thread) => thread.once('online', setGrowth));

/** A heap that grows tenfold in small steps would spend most of that time being collected. */
export async function withRoomToGrow<Result>(work: () => Promise<Result>): Promise<Result> {
  largeJobs += 1;
  setGrowth();
  try {
    return await work();
  } finally {
    largeJobs -= 1;
    setGrowth();
  }
}
