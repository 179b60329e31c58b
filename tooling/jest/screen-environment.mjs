import { TestEnvironment } from 'jest-environment-jsdom';

const NODE_GLOBALS = [
  'fetch',
  'Request',
  'Response',
  'Headers',
  'AbortController',
  'AbortSignal',
  'TextEncoder',
  'TextDecoder',
  'URLSearchParams',
  'structuredClone',
];

let demoServer;

/** jsdom, with Node's `fetch` and a way to start the real server outside it. */
export default class ScreenEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    for (const name of NODE_GLOBALS) this.global[name] = globalThis[name];
    this.global.startDemoServer = async (role) => {
      if (!demoServer) (await import('tsx/esm/api')).register();
      demoServer ??= import(new URL('../../server/src/testing/demo-server.ts', import.meta.url).href);
      return (await demoServer).startDemoServer(role);
    };
  }
}
