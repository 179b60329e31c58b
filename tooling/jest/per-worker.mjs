import { AsyncLocalStorage } from 'node:async_hooks';
import { runInContext, runInNewContext } from 'node:vm';

/** Fake timers replace the first two and Jest the third. The language forbids binding the rest. */
const UNBOUND = ['Date', 'Intl', 'console', 'eval', 'undefined', 'NaN', 'Infinity'];
const BUILT_INS = runInNewContext('Object.getOwnPropertyNames(this)').filter((name) => !UNBOUND.includes(name));

// Jest makes a storage for each test file and never disables it. Each one slows every later promise of the worker.
const storages = new Set();
const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...given) {
  storages.add(this);
  return run.apply(this, given);
};

/** Makes a test environment that a worker keeps for all its files, so that it can keep the modules in it too. */
export function perWorker(Environment) {
  class KeptEnvironment extends Environment {
    constructor(config, context) {
      // Each test file has a console of its own, which takes nothing once that file is done.
      const forward = (method, ...parts) => this.global.console[method](...parts);
      const console = new Proxy(context.console, { get: (_, method) => forward.bind(undefined, method) });
      super(config, { ...context, console });
      // A sandbox looks up each global through a hook, which is far slower than reading a constant.
      runInContext(`const { ${BUILT_INS}, process, Buffer } = this;`, this.getVmContext());
    }

    async teardown() {
      // biome-ignore lint/correctness/useHookAtTopLevel: this is Jest's, and no hook of React.
      this.fakeTimersModern.useRealTimers();
      for (const storage of storages) storage.disable();
      storages.clear();
      // The next file's tests would otherwise be reported to this file's listeners too.
      delete this.global[Symbol.for('EVENT_HANDLERS')];
    }
  }

  let kept;
  // Jest calls this with `new` for each test file.
  return function environmentFor(config, context) {
    kept ??= new KeptEnvironment(config, context);
    return kept;
  };
}
