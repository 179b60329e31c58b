import { InMemoryWebStorage, User } from 'oidc-client-ts';
import { createUserManager, freshToken } from './user-tokens';

afterEach(() => {
  for (const name of ['navigator', 'location', 'localStorage']) delete globalThis[name];
});

test('a refresh that gets no answer gives up, and with it the lock that every tab waits for', async () => {
  const authority = 'http://127.0.0.1';
  const navigator = { locks: { request: (_name, work) => work() } };
  Object.defineProperty(globalThis, 'navigator', { value: navigator, configurable: true });
  Object.assign(globalThis, { location: { origin: authority }, localStorage: new InMemoryWebStorage() });
  const users = createUserManager({ authority, clientId: 'ajour', scope: 'openid' });
  const profile = { sub: '1', iss: authority, aud: 'ajour', exp: 0, iat: 0 };
  await users.storeUser(new User({ access_token: 'old', refresh_token: 'next', token_type: 'Bearer', profile }));
  jest.spyOn(users.metadataService, 'getTokenEndpoint').mockResolvedValue(`${authority}/token`);
  jest.useFakeTimers();
  const silence = jest
    .spyOn(globalThis, 'fetch')
    .mockImplementation(
      (_url, { signal }) =>
        new Promise((_resolve, reject) => signal?.addEventListener('abort', () => reject(signal.reason))),
    );

  let outcome = 'waiting';
  freshToken(users, 'old').catch(() => {
    outcome = 'failed';
  });
  await jest.advanceTimersByTimeAsync(9000);
  jest.useRealTimers();
  expect([silence.mock.calls.length, outcome]).toEqual([1, 'failed']);
  silence.mockRestore();
});
