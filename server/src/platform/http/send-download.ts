import type { Download, StreamedDownload } from '@ajour/shared-domain/api';
import type { FastifyReply } from 'fastify';

const STALLED_MS = 120_000;

export function sendDownload(reply: FastifyReply, file: Download | StreamedDownload): FastifyReply {
  reply
    .type(file.contentType)
    .header('content-disposition', `attachment; filename="${file.name.replace(/[^\w.-]+/g, '_')}"`);
  if ('bytes' in file) return reply.send(Buffer.from(file.bytes));
  // A client that stops reading would hold a database connection for good.
  reply.raw.setTimeout(STALLED_MS, () => reply.raw.destroy());
  return reply.send(file.chunks);
}
