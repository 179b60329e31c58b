import { repeatUntil } from './repeat';

test('work goes on after a failure, and a stop waits for the round under way and is no failure', async () => {
  const stopping = new AbortController();
  const events: unknown[] = [];
  const rounds = [
    () => Promise.reject('broken'),
    async () => void events.push('done'),
    async () => {
      stopping.abort();
      await new Promise(setImmediate);
      events.push('ended');
      throw stopping.signal.reason;
    },
    async () => void events.push('too late'),
  ];
  await repeatUntil(stopping.signal, () => rounds.shift()(), { everyMs: 0, onError: (error) => events.push(error) });
  expect(events).toEqual(['broken', 'done', 'ended']);
});
