import { createHash, randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Tokens are stored as hashes, so that a copy of the database opens nothing. */
export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** One of OWASP's equivalent scrypt settings, chosen for its 16 MB of memory. */
const COST = { N: 2 ** 14, r: 8, p: 5 };

function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, 32, cost, (error, key) => (error ? reject(error) : resolve(key)));
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  return ['scrypt', COST.N, COST.r, COST.p, salt, (await derive(password, salt, COST)).toString('base64url')].join('$');
}

/** Takes as long without a hash as with one, so that timing does not tell which names exist. */
export async function passwordMatches(password: string, hash: string | null | undefined): Promise<boolean> {
  const [, N, r, p, salt = '', expected] = hash?.split('$') ?? [];
  const key = await derive(password, salt, expected ? { N: Number(N), r: Number(r), p: Number(p) } : COST);
  return expected !== undefined && timingSafeEqual(key, Buffer.from(expected, 'base64url'));
}
