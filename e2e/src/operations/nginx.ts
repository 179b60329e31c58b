import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ROOT, scratchFolder } from '../processes';
import { makeCertificate } from './certificate';

/** Browsers take every name under `localhost` for this machine, while Ajour takes it for a public one. */
export const PUBLIC_HOST = 'ajour.localhost';

export interface Nginx {
  certificate: string;
  log(): string;
  stop(): Promise<void>;
}

/** Debian's nginx on loopback, with the manual's configuration and a throwaway certificate. */
export async function startNginx(port: number, upstreamPorts: readonly number[]): Promise<Nginx> {
  const folder = scratchFolder();
  // Started by root, the workers run as another user.
  chmodSync(folder, 0o755);
  await makeCertificate(folder, PUBLIC_HOST);

  const site = readFileSync(join(ROOT, 'deploy/nginx.conf'), 'utf8')
    .replace(/server 127\.0\.0\.1:3000.*/, (line) => upstreamPorts.map((to) => line.replace('3000', `${to}`)).join(''))
    .replace('listen 80', `listen unix:${folder}/plain.sock`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace(/\/etc\/letsencrypt\/live\/[^/]+|\/var\/log\/nginx/g, folder)
    .replaceAll('ajour.example.org', PUBLIC_HOST);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {} http { access_log off; ${temporary.join(' ')}\n${site} }`,
  );

  const nginx = spawn('/usr/sbin/nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  const exited = once(nginx, 'exit');
  await expect.poll(() => existsSync(join(folder, 'nginx.pid')), 'nginx has started').toBe(true);
  return {
    certificate: readFileSync(join(folder, 'fullchain.pem'), 'utf8'),
    log: () => ['ajour.log', 'ajour-error.log'].map((name) => readFileSync(join(folder, name), 'utf8')).join(''),
    async stop() {
      nginx.kill();
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
