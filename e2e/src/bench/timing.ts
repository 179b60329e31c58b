import { setTimeout as sleep } from 'node:timers/promises';
import { type Ask, ask } from './http';

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

/**
 * The median time of each kind of request. The kinds take turns, so that whatever else the machine
 * is doing slows them alike. The first third of the rounds only warm the servers up. Making a request is not timed.
 */
export async function medians<Name extends string>(
  rounds: number,
  kinds: Record<Name, (round: number) => Ask | Promise<Ask>>,
): Promise<Record<Name, number>> {
  const series = (Object.keys(kinds) as Name[]).map((name) => ({ name, times: [] as number[] }));
  for (let round = 0; round < rounds; round += 1) {
    for (const { name, times } of series) {
      const { ms } = await ask(await kinds[name](round));
      if (round >= rounds / 3) times.push(ms);
    }
  }
  return Object.fromEntries(series.map(({ name, times }) => [name, percentile(times, 0.5)])) as Record<Name, number>;
}

/** Runs `work`, and meanwhile asks for `read` 20 times a second. */
export async function whileReading<Result>(
  read: Ask,
  work: () => Promise<Result>,
): Promise<{ result: Result; slowestRead: number }> {
  let isDone = false;
  const reading = async (): Promise<number> => {
    let slowest = 0;
    while (!isDone) {
      slowest = Math.max(slowest, (await ask(read)).ms);
      await sleep(50);
    }
    return slowest;
  };
  const working = work().finally(() => {
    isDone = true;
  });
  const [result, slowestRead] = await Promise.all([working, reading()]);
  return { result, slowestRead };
}
