import { isUtf8 } from 'node:buffer';
import type { FastifyInstance, FastifyRequest, preParsingAsyncHookHandler } from 'fastify';
import secureJson from 'secure-json-parse';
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

/** Refuses a body that would be costly to parse. An empty body is none. */
export function parseJson(bytes: Uint8Array): unknown {
  if (!isUtf8(bytes)) throw invalid({ code: 'invalidRequest' });
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
  const passed = exceededLimit(text, SHAPE);
  if (passed) throw invalid({ code: passed === 'depth' ? 'tooDeep' : 'tooManyValues', params: { max: SHAPE[passed] } });
  try {
    return text.length > 0 ? secureJson.parse(text) : undefined;
  } catch {
    throw invalid({ code: 'invalidRequest' });
  }
}

/** Reads JSON bodies. An upload past the usual limit stays as bytes, for the thread that answers it to parse. */
export function limitJson(app: FastifyInstance): void {
  app.removeContentTypeParser('application/json');
  app.addContentTypeParser('application/json', { parseAs: 'buffer' }, async (request: FastifyRequest, body: Buffer) => {
    if (request.routeOptions.config.keepsBodyText) request.bodyText = body.toString();
    return body.length > BODY_LIMIT ? body : parseJson(body);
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
