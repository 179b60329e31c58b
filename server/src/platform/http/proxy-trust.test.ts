import { startTestServer } from '../../testing/test-server';

const ID = '0123456789abcdef0123456789abcdef';

async function seenWith(settings: object, remoteAddress = '10.0.0.1') {
  const { app } = await startTestServer(settings);
  app.get('/seen', async ({ ip, protocol, id }) => [ip, protocol, id === ID]);
  const headers = {
    'x-forwarded-for': '192.0.2.1, 192.0.2.2, 10.0.0.2',
    'x-forwarded-proto': 'https',
    'x-request-id': ID,
  };
  return (await app.inject({ url: '/seen', headers, remoteAddress })).json();
}

test('forwarded headers count only by setting, and never the part that the client wrote', async () => {
  const named = { trustProxy: true, proxyAddresses: ['10.0.0.0/24'] };
  expect(await seenWith({})).toEqual(['10.0.0.1', 'http', false]);
  expect(await seenWith({ trustProxy: true })).toEqual(['10.0.0.2', 'https', true]);
  expect(await seenWith(named)).toEqual(['192.0.2.2', 'https', true]);
  expect((await seenWith(named, '192.0.2.9')).slice(0, 2)).toEqual(['192.0.2.9', 'http']);
});
