import { startTestServer } from '../../testing/test-server';
import { Context } from './context';
import { sharedWork } from './shared-work';

test('calls that waited share a run, and a later call, another key or a write gets its own', async () => {
  const { services } = await startTestServer();
  const arrive = () =>
    new Context(services, { ...Context.system(services).caller, arrivedAt: process.hrtime.bigint() });
  const share = sharedWork();
  let runs = 0;
  const run = async () => ++runs;

  const [first, second, third, writer] = [arrive(), arrive(), arrive(), arrive()];
  expect(await share(first, ['league', 1], run)).toBe(1);
  expect(await share(second, ['league', 1], run)).toBe(1);
  expect(await share(third, ['league', 2], run)).toBe(2);
  expect(await writer.write((ctx) => share(ctx, ['league', 1], run))).toBe(3);
  expect(await share(arrive(), ['league', 1], run)).toBe(4);
  expect(await share(third, ['league', 1], run)).toBe(4);
});
