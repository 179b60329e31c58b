import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seal, unseal } from './seal';

test('a secret opens with the key that sealed it, from its file or as a setting, and with no other', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ajour-key-'));
  const inFile = { secretKeyFile: join(folder, 'data', 'secret.key') };
  const [first, second] = [await seal(inFile, 'første'), await seal(inFile, 'andre')];
  expect(await unseal(inFile, first)).toBe('første');
  expect(await unseal({ secretKey: readFileSync(inFile.secretKeyFile, 'utf8') }, second)).toBe('andre');
  expect(await unseal({ ...inFile, secretKey: 'x'.repeat(32) }, first)).toBeUndefined();

  rmSync(folder, { recursive: true });
  expect(await unseal(inFile, first)).toBeUndefined();
});
