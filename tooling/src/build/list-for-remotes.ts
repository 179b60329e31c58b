import { FOR_REMOTES_FILE } from '@ajour/shared-domain/federation';
import { type Compiler, rspack } from '@rspack/core';

/** The chunks that the shell needs before it can run any remote. */
const CHUNKS = ['federation', 'core'];

/** Lists those chunks' files, so that the server can name them in the page of a deep link. */
export function listForRemotes(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('listForRemotes', (compilation) => {
    const stage = rspack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
    compilation.hooks.processAssets.tap({ name: 'listForRemotes', stage }, () => {
      const files = new Set(CHUNKS.flatMap((name) => compilation.namedChunkGroups.get(name)?.getFiles() ?? []));
      compilation.emitAsset(FOR_REMOTES_FILE, new rspack.sources.RawSource(JSON.stringify([...files])));
    });
  });
}
