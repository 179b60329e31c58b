const { default: Runtime } = require('jest-runtime');

/** Libraries, the server and the domain keep nothing about a test in their modules. The screens' stores do. */
const SHAREABLE = /[\\/](node_modules|(server|shared-domain)[\\/]src)[\\/]/;
/** These register tests and hooks while they load, so each test file needs them anew. */
const REGISTERS = /\.test\.tsx?$|[\\/]src[\\/](.+[\\/])?testing[\\/]|jestAdapterInit\.js$/;

/**
 * Loads what is shareable once per worker and environment, where Jest would load and compile it for every test file.
 * The registries are not Jest's public API, so `jest-workers.test.ts` guards an upgrade.
 */
class WorkerRuntime extends Runtime {
  constructor(...given) {
    super(...given);
    // Fastify searches `require.cache` for the name of each plugin, which takes longer than the rest of its start.
    this.registries.requireCacheProxy = {};
  }

  teardown() {
    this.restoreAllMocks();
    for (const modules of [this.registries.getActiveCjsRegistry(), this.registries.getInternalCjsRegistry()])
      for (const file of modules.keys()) if (!SHAREABLE.test(file) || REGISTERS.test(file)) modules.delete(file);
    // Jest refuses a `require` from the end of one test until the next begins.
    this.enterTestCode();
  }
}

const runtimes = new Map();

/** Jest calls this with `new` for each test file. */
function runtimeFor(config, environment, ...rest) {
  if (!runtimes.has(environment)) runtimes.set(environment, new WorkerRuntime(config, environment, ...rest));
  return runtimes.get(environment);
}

module.exports = runtimeFor;
