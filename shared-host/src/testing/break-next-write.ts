const realFetch = globalThis.fetch;
afterEach(() => {
  globalThis.fetch = realFetch;
});

/** Drops the connection of the next write: before the server has the request, or after it has acted on it. */
export function breakNextWrite(lost: 'request' | 'reply'): void {
  globalThis.fetch = async (url, init) => {
    if (!new Headers(init?.headers).has('idempotency-key')) return realFetch(url, init);
    globalThis.fetch = realFetch;
    if (lost === 'reply') await (await realFetch(url, init)).arrayBuffer();
    throw new TypeError('Failed to fetch');
  };
}
