import { TestEnvironment } from 'jest-environment-jsdom';
import { perWorker } from './per-worker.mjs';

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
  'clearTimeout',
];

let demoServer;
const timers = [];

/** jsdom, with Node's `fetch` and a way to start the real server outside it. */
class ScreenEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    for (const name of NODE_GLOBALS) this.global[name] = globalThis[name];
    this.global.setTimeout = (...given) => {
      timers.push(setTimeout(...given));
      return timers.at(-1);
    };
    this.global.startDemoServer = async (role) => {
      if (!demoServer) (await import('tsx/esm/api')).register();
      demoServer ??= import(new URL('../../server/src/testing/demo-server.ts', import.meta.url).href);
      return (await demoServer).startDemoServer(role);
    };
  }

  handleTestEvent({ name }) {
    // The window stays open for the next file, and a cache's timer of five minutes must not keep Jest from ending.
    if (name === 'teardown') for (const timer of timers.splice(0)) timer.unref();
  }
}

export default perWorker(ScreenEnvironment);
