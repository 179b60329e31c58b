import { CONTRACT_VERSION, containerName, type RegisteredRemote } from '@ajour/shared-domain/federation';
import type { Remote } from '@ajour/shared-host';
import { createInstance } from '@module-federation/enhanced/runtime';
import * as runtimeCore from '@module-federation/runtime-core';
import { SUPPLIED } from './supplied';

// Remotes are built with `externalRuntime`, and look for the runtime here.
Object.assign(globalThis, { _FEDERATION_RUNTIME_CORE: runtimeCore });

const retries = new EventTarget();

/** The runtime remembers a failed shared module for good, so one that fails waits for the next Retry instead. */
async function patiently(load: () => Promise<object>): Promise<() => object> {
  for (;;) {
    try {
      const module = await load();
      return () => module;
    } catch {
      await new Promise((resolve) => retries.addEventListener('retry', resolve, { once: true }));
    }
  }
}

const federation = createInstance({
  name: 'shell',
  remotes: [],
  shareStrategy: 'loaded-first',
  shared: Object.fromEntries(
    Object.entries(SUPPLIED).map(([name, load]) => [
      name,
      {
        version: CONTRACT_VERSION,
        get: () => patiently(load),
        shareConfig: { singleton: true, requiredVersion: false as const },
      },
    ]),
  ),
});

const registered = new Set<string>();

export async function loadRemote({ name, url }: RegisteredRemote, afresh: boolean): Promise<Remote> {
  const container = containerName(name);
  if (afresh) retries.dispatchEvent(new Event('retry'));
  if (afresh || !registered.has(name))
    federation.registerRemotes([{ name: container, entry: `${url}mf-manifest.json` }], { force: afresh });
  registered.add(name);
  const module = await federation.loadRemote<{ remote: Remote }>(`${container}/remote`);
  if (!module) throw new Error(`${name} exposes no remote`);
  return module.remote;
}
