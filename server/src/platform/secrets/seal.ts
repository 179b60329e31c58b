import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { CompactEncrypt, compactDecrypt } from 'jose';
import { newToken } from './secrets';

/** The key is kept outside the database, so that neither a copy of it nor a backup opens what is sealed. */
export interface KeySource {
  secretKey?: string | undefined;
  /** Holds the key where no setting gives it. It is made when the first secret is stored. */
  secretKeyFile?: string | undefined;
}

async function keyOf({ secretKey, secretKeyFile = '' }: KeySource): Promise<Uint8Array> {
  const text = secretKey ?? (await readFile(secretKeyFile, 'utf8'));
  return new Uint8Array(createHash('sha256').update(text.trim()).digest());
}

async function makeKeyFile(file: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, `${newToken()}\n`, { flag: 'wx', mode: 0o600, flush: true }).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EEXIST') throw error;
    },
  );
}

/** Encrypts a secret that Ajour must be able to read again, such as an identity number. */
export async function seal(source: KeySource, secret: string): Promise<string> {
  if (!source.secretKey && source.secretKeyFile) await makeKeyFile(source.secretKeyFile);
  return new CompactEncrypt(new TextEncoder().encode(secret))
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(await keyOf(source));
}

/** Undefined if the key that sealed it is lost, or this server has another. */
export async function unseal(source: KeySource, sealed: string): Promise<string | undefined> {
  try {
    return new TextDecoder().decode((await compactDecrypt(sealed, await keyOf(source))).plaintext);
  } catch {
    return undefined;
  }
}
