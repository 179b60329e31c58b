import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { contentType } from 'mime-types';

/** A built folder, on disk or in the database. */
export type ReadFile = (path: string) => Promise<Buffer | undefined>;

export function staysInFolder(path: string): boolean {
  return path.split('/').every((segment) => /^[\w@~+-][\w@~+.-]*$/.test(segment));
}

export function filesIn(folder: string): ReadFile {
  return async (path) => (staysInFolder(path) ? readFile(join(folder, path)).catch(() => undefined) : undefined);
}

const ENCODINGS = { br: '.br', gzip: '.gz' };

/** Sends the file, precompressed if the build did that. Files under `assets/` have hashed names and never change. */
export async function sendFile(
  request: FastifyRequest,
  reply: FastifyReply,
  read: ReadFile,
  path: string,
): Promise<FastifyReply> {
  const accepted = Object.entries(ENCODINGS).filter(([name]) => request.headers['accept-encoding']?.includes(name));
  for (const [encoding, suffix] of [...accepted, ['', '']]) {
    const content = await read(path + suffix);
    if (!content) continue;
    if (encoding) reply.header('content-encoding', encoding);
    return (
      reply
        .header('vary', 'Origin, Accept-Encoding')
        .header('cache-control', path.startsWith('assets/') ? 'public, max-age=31536000, immutable' : 'no-cache')
        // A remote's own page is for its own origin: here it would run with the shell's storage.
        .header('content-security-policy', "default-src 'none'; sandbox")
        .type(contentType(path.slice(path.lastIndexOf('.'))) || 'application/octet-stream')
        .send(content)
    );
  }
  return reply.code(404).header('cache-control', 'no-store').type('text/plain').send('Not found');
}
