import { once } from 'node:events';
import { connect } from 'node:net';
import Fastify from 'fastify';
import { gracefulStop } from './shut-down';

test('stopping answers the request in flight, and does not wait for a connection that never asks', async () => {
  const app = Fastify();
  const stop = gracefulStop(app);
  let stopped: Promise<void>;
  app.get('/', async () => {
    stopped = stop();
    await new Promise((resolve) => setTimeout(resolve, 200));
    return 'answered';
  });
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  const silent = connect(Number(new URL(url).port), '127.0.0.1');
  await once(silent, 'connect');
  const dropped = once(silent, 'close');

  expect(await (await fetch(url)).text()).toBe('answered');
  await Promise.all([stopped, dropped]);
});
