import type { Reply } from '@ajour/shared-domain/api';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { isBrokenReference, outageOf } from '#platform/database';
import { inEnglish, Refusal } from '#platform/refusals';
import { logFailure } from './logging';

const OUTAGE_STATUS = { diskFull: 507, databaseAway: 503 };

function asRefusal(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  const { statusCode = 500 } = error as FastifyError;
  if (statusCode === 413) return new Refusal(413, [{ code: 'tooLarge' }]);
  return statusCode < 500 ? new Refusal(400, [{ code: 'invalidRequest' }]) : undefined;
}

function asFailure(error: unknown): Refusal {
  // A call that does slow work before it writes may find that a record which it read has gone.
  if (isBrokenReference(error)) return new Refusal(409, [{ code: 'deletedMeanwhile' }]);
  const code = outageOf(error);
  return code ? new Refusal(OUTAGE_STATUS[code], [{ code }]) : new Refusal(500, [{ code: 'serverError' }]);
}

export function sendRefusal(error: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const refusal = asRefusal(error);
  if (!refusal) logFailure(request, error);
  const { status, problems } = refusal ?? asFailure(error);
  const body: Reply<null> = { statusCode: status, data: null, messages: problems.map(inEnglish), errors: problems };
  // A download that fails before its first byte has already named another type.
  reply.removeHeader('content-disposition').type('application/json; charset=utf-8');
  return reply.code(status).header('cache-control', 'private, no-store').send(body);
}
