import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(__dirname, '../../..');
const read = (file: string) => readFileSync(join(ROOT, file), 'utf8').replaceAll('\r', '');

test('the committed report is the contract as it stands: after a deliberate change, run `npm run contract`', () => {
  const report = execFileSync(process.execPath, [join(ROOT, 'tooling/bin/ajour-tools.js'), 'contract', '--print'], {
    encoding: 'utf8',
  });
  expect(report).toBe(read('shared-host/contract/report.md'));
});
