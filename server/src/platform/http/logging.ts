import { randomUUID } from 'node:crypto';
import {
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  type FastifyServerOptions,
  LogController,
} from 'fastify';
import { loggedError } from './logged-error';

export const LOG_LEVELS = ['info', 'warn', 'error', 'silent'] as const;
const REQUEST_ID = 'x-request-id';

export interface LogSettings {
  level: (typeof LOG_LEVELS)[number];
  /** Whether errors keep their messages, which may hold personal data. */
  withMessages: boolean;
  stream: { write(line: string): void };
}

/** The route's pattern and never the address, whose path can hold a token and whose query a name. */
function routeOf({ method, routeOptions }: FastifyRequest): string {
  return `${method} ${routeOptions.url ?? '*'}`;
}

class RequestLog extends LogController {
  override incomingRequest(): void {}

  override requestCompleted(error: Error | null | undefined, request: FastifyRequest, reply: FastifyReply): void {
    const line = { route: routeOf(request), status: reply.statusCode, ms: Math.round(reply.elapsedTime) };
    if (error) request.log.error({ ...line, err: error }, 'An answer failed');
    else if (request.routeOptions.url !== '/healthz') request.log.info(line, 'Answered');
  }

  override replyAlreadySent(_error: Error, request: FastifyRequest): void {
    request.log.warn({ route: routeOf(request) }, 'A request was answered twice');
  }
}

export function logFailure(request: FastifyRequest, error: unknown): void {
  request.log.error({ route: routeOf(request), err: error }, 'A request failed');
}

/** One line of JSON for each request and each fault. A trusted proxy may give the request its id. */
export function loggingOptions(
  { level, withMessages, stream }: LogSettings,
  trustProxy: boolean,
): Pick<FastifyServerOptions, 'logger' | 'logController' | 'genReqId'> {
  return {
    logController: new RequestLog({ requestIdLogLabel: 'requestId' }),
    genReqId({ headers }) {
      const given = String(headers[REQUEST_ID]);
      return trustProxy && /^[\da-f-]{16,64}$/i.test(given) ? given : randomUUID();
    },
    logger: {
      level,
      stream,
      timestamp: () => `,"time":"${new Date().toISOString()}"`,
      formatters: { level: (name) => ({ level: name }) },
      serializers: { err: (error) => loggedError(error, withMessages), req: ({ method }) => ({ method }) },
      hooks: {
        // An error that is logged without a text of its own would lend the line its message.
        logMethod(values, write) {
          const [first, text] = values as unknown[];
          const error = first instanceof Error ? first : (first as { err?: Error } | undefined)?.err;
          if (error && (text ?? error.message) === error.message) write.call(this, { err: error }, 'An error');
          else write.apply(this, values);
        },
      },
    },
  };
}

export function sendRequestIds(app: FastifyInstance): void {
  // On the raw reply, since the sign-in provider answers past Fastify.
  app.addHook('onRequest', (request, reply, done) => {
    reply.raw.setHeader(REQUEST_ID, request.id);
    done();
  });
}
