import layers from '../../../server/layers.json';
import { layerFaults } from './layer-faults';

const planted = (code: string, file = 'core/ledger/entries.ts') => layerFaults(layers, file, code).join();

test.each([
  ["import { clubLedger } from '#features/clubs';", 'is not below core/ledger'],
  ["import type { Importer } from '#core/imports';", 'is not below core/ledger'],
  ["export * from '../../app/features';", 'is not below core/ledger'],
  ["await import('../imports/steps');", 'is not below core/ledger'],
  ["import { people } from '../directory/people/person-records';", 'reaches inside core/directory'],
  ["import { people } from '#core/directory/people';", 'reaches inside core/directory'],
  ["import { sample } from '../../testing/sample-club';", 'which is in no part'],
])('%s is refused', (code, fault) => {
  expect(planted(code)).toContain(fault);
});

test("a lower part's index and a part's own files are allowed, and a file outside every part is not", () => {
  expect(planted("import { people } from '#core/directory';\nimport { x } from './consent';")).toBe('');
  expect(planted('', 'core/misc/helpers.ts')).toContain('is in no part');
});
