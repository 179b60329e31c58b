import { type Call, callName, checkInput, type Download, field } from '@ajour/shared-domain/api';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { localeOf, sendDownload } from '#platform/http';
import { forbidden, invalid } from '#platform/refusals';
import { type Actor, NOBODY, satisfies } from './actor';
import { answer, run } from './answer';
import { type Caller, Context } from './context';
import { idempotencyOf } from './idempotency';
import { readInput } from './read-input';
import type { Route } from './route';
import type { Services } from './services';

/** Finds the caller, with the roles that they may make this call with. */
export type Authenticate = (authorization: string | undefined, call: Call) => Promise<Actor>;

/** Gives every call the same steps: sign-in, permission, validation, transaction and reply. */
export function serveCalls(
  app: FastifyInstance,
  services: Services,
  routes: readonly Route[],
  authenticate: Authenticate,
): void {
  const actors = new WeakMap<FastifyRequest, Actor>();

  for (const route of routes) {
    const { call } = route;
    app.route({
      method: call.method,
      url: call.path.replace(/\{(\w+)\}/g, ':$1'),
      ...(route.bodyLimit ? { bodyLimit: route.bodyLimit } : {}),
      config: { keepsBodyText: route.signatureHeader !== undefined },
      // After the rate limit, and before the body is read, so that nobody uploads without the right to.
      preParsing: async (request) => {
        const actor = call.access === 'public' ? NOBODY : await authenticate(request.headers.authorization, call);
        if (!satisfies(actor, call.access)) throw forbidden();
        actors.set(request, actor);
      },
      handler: async (request, reply) => {
        const actor = actors.get(request) ?? NOBODY;
        const ctx = new Context(services, {
          actor,
          access: call.access,
          selectedTeamId: selectedTeamId(request),
          locale: actor.culture ?? localeOf(request),
          address: request.ip,
          signed: signedBy(request, route.signatureHeader),
        });
        const { threads } = services;
        const { params, query, body } = request;
        const isFile = call.reply === 'file';
        const idempotency = idempotencyOf(request.headers);
        const job = { callName: callName(call), caller: ctx.caller, now: ctx.now, idempotency };
        const send = async (making: Promise<string | Download>): Promise<FastifyReply> => {
          reply.header('server-timing', 'thread');
          const made = await making;
          return typeof made === 'string' ? reply.type('application/json').send(made) : sendDownload(reply, made);
        };
        // Parsing an upload here would hold up every other call, and leave three copies of it in memory.
        if (threads && route.isHeavy && body instanceof Uint8Array)
          return send(threads.answer({ ...job, sent: { params, query, body } }, false, body));

        const input = readInput(call, request);
        if (threads && (await route.isHeavy?.(ctx, input)))
          return send(threads.answer({ ...job, input }, (call.method === 'GET' || isFile) && !route.isLong?.(input)));
        return isFile
          ? sendDownload(reply, (await run(route, ctx, input)) as Download)
          : answer(route, ctx, input, idempotency);
      },
    });
  }
}

function signedBy({ headers, bodyText: body }: FastifyRequest, header: string | undefined): Caller['signed'] {
  const signature = header && headers[header];
  return body && typeof signature === 'string' ? { body, signature } : undefined;
}

function selectedTeamId(request: FastifyRequest): number | undefined {
  const checked = checkInput(field.idOrZero, Number(request.headers.teamid ?? 0));
  if (!checked.ok) throw invalid({ code: 'notAWholeNumber', field: 'TeamId' });
  return checked.value || undefined;
}
