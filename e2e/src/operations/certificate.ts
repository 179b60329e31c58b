import { execFile } from 'node:child_process';
import { isIP } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** A self-signed certificate, in files named as certbot names them. */
export async function makeCertificate(folder: string, host: string): Promise<{ key: string; cert: string }> {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=${host}`;
  const files = `-addext subjectAltName=${isIP(host) ? 'IP' : 'DNS'}:${host} -keyout privkey.pem -out fullchain.pem`;
  await promisify(execFile)('openssl', `${request} ${files}`.split(' '), { cwd: folder });
  return { key: join(folder, 'privkey.pem'), cert: join(folder, 'fullchain.pem') };
}
