import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { readJson, sourceFiles } from '../workspace';
import { type Layers, layerFaults } from './layer-faults';

/** Fails on an import that points up or reaches inside another part. Tests may do both. */
export function lintLayers(server: string): void {
  const layers = readJson<Layers>(server, 'layers.json');
  const faults = sourceFiles(server)
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) =>
      layerFaults(layers, relative(join(server, 'src'), file).replaceAll(sep, '/'), readFileSync(file, 'utf8')),
    );
  if (faults.length > 0) throw new Error(faults.join('\n'));
}
