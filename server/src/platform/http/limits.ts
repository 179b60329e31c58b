import type { FastifyInstance, preParsingAsyncHookHandler } from 'fastify';
import { invalid, Refusal } from '#platform/refusals';
import { exceededLimit, type ShapeLimits } from './json-shape';

declare module 'fastify' {
  interface FastifyContextConfig {
    keepsBodyText?: boolean;
  }
  interface FastifyRequest {
    /** The JSON as it was sent, on a route that keeps it. */
    bodyText?: string;
  }
}

const MB = 1024 * 1024;

/** For a call that names no other. */
export const BODY_LIMIT = MB;
/** How long a client may take to send its request. */
export const REQUEST_TIMEOUT_MS = 300_000;

/** The longest list that any call takes has an entry for each row of an import. */
const SHAPE: ShapeLimits = { depth: 16, length: 100_000, values: 400_000 };
/** Two of the largest bodies. */
const UPLOAD_BUDGET = 80 * MB;

/** Reads JSON bodies, and refuses one that would be costly to parse. An empty body is none. */
export function limitJson(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.removeContentTypeParser('application/json');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (request.routeOptions.config.keepsBodyText) request.bodyText = body;
    const passed = exceededLimit(body, SHAPE);
    if (passed)
      done(invalid({ code: passed === 'depth' ? 'tooDeep' : 'tooManyValues', params: { max: SHAPE[passed] } }));
    else if (body.length === 0) done(null, undefined);
    else void parse(request, body, done);
  });
}

/** Bounds the bytes that the calls with large bodies hold at once. It comes after a route's own check of the caller. */
export function limitUploads(app: FastifyInstance): void {
  let held = 0;
  const admit: preParsingAsyncHookHandler = async ({ headers, routeOptions, raw }, reply) => {
    const size = Number(headers['content-length'] ?? routeOptions.bodyLimit);
    // A body past its route's limit is refused unread, and a caller who has left will not close again.
    if (size <= BODY_LIMIT || size > routeOptions.bodyLimit || raw.destroyed) return;
    if (held + size > UPLOAD_BUDGET) {
      reply.header('retry-after', 10);
      throw new Refusal(429, [{ code: 'tooManyUploads' }]);
    }
    held += size;
    reply.raw.once('close', () => {
      held -= size;
    });
  };
  app.addHook('onRoute', (route) => {
    if ((route.bodyLimit ?? 0) > BODY_LIMIT) route.preParsing = [route.preParsing ?? [], admit].flat();
  });
}
