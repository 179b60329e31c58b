import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Where this run's workers keep the databases that their tests copy. */
export default function makeTemplateFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'ajour-templates-'));
  process.env.AJOUR_TEST_TEMPLATES = folder;
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
}
