import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** For JSON that holds no secret, since the size of a compressed reply tells something of its content. */
export async function sendCompressed(
  request: FastifyRequest,
  reply: FastifyReply,
  data: object,
): Promise<FastifyReply> {
  const json = JSON.stringify(data);
  reply.type('application/json').header('vary', 'Origin, Accept-Encoding');
  if (!request.headers['accept-encoding']?.includes('gzip')) return reply.send(json);
  return reply.header('content-encoding', 'gzip').send(await promisify(gzip)(json));
}
