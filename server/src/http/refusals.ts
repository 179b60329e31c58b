import type { Reply } from '@ajour/shared-domain/api';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { inEnglish, Refusal } from '../calls/refusal';

function asRefusal(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  const { statusCode = 500 } = error as FastifyError;
  if (statusCode === 413) return new Refusal(413, [{ code: 'tooLarge' }]);
  return statusCode < 500 ? new Refusal(400, [{ code: 'invalidRequest' }]) : undefined;
}

export function sendRefusal(error: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const refusal = asRefusal(error);
  if (!refusal) {
    // The route's pattern, and no more of the error than this: an address or a row may hold personal data.
    const { name, message, stack } = error as Error;
    request.log.error(
      { route: `${request.method} ${request.routeOptions.url}`, error: { name, message, stack } },
      'A request failed',
    );
  }
  const { status, problems } = refusal ?? new Refusal(500, [{ code: 'serverError' }]);
  const body: Reply<null> = { statusCode: status, data: null, messages: problems.map(inEnglish), errors: problems };
  return reply.code(status).header('cache-control', 'private, no-store').send(body);
}
