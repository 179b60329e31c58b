import { isAssociationWide } from '@ajour/shared-domain/access';
import { type Call, callName, type Reply } from '@ajour/shared-domain/api';
import { conflict, inEnglish } from '#platform/refusals';
import type { Context } from './context';
import { type Idempotency, onlyOnce } from './idempotency';
import { encodeReply } from './reply-encoder';
import type { Route } from './route';

export async function run(route: Route, ctx: Context, input: unknown): Promise<unknown> {
  const result = await route.handle(ctx, input);
  ctx.assertScoped();
  return result ?? null;
}

/** Runs a call's service on checked input, in a transaction where it needs one, and makes the reply. */
export async function answer(route: Route, outer: Context, input: unknown, idempotency?: Idempotency): Promise<Reply> {
  const { call, transaction } = route;
  const work = async (ctx: Context): Promise<Reply> => replyOf(call, await run(route, ctx, input), ctx);
  if (call.method === 'GET' || transaction === 'own') {
    // No reply of these is stored, so there is none to give.
    if (idempotency?.isTakenBack) throw conflict({ code: 'takenBack' });
    return work(outer);
  }

  const exclusive =
    transaction === 'exclusive' || (typeof call.access !== 'string' && call.access.every(isAssociationWide));
  if (!idempotency) return outer.write(work, { exclusive });
  const { key, isTakenBack } = idempotency;
  const reply = await outer.write(
    (ctx) => onlyOnce(ctx, [key, callName(call), input], async () => (isTakenBack ? undefined : work(ctx))),
    { exclusive },
  );
  // Refused only now, since a refusal would roll back the key that stops a late request.
  if (!reply) throw conflict({ code: 'takenBack' });
  return reply;
}

function replyOf(call: Call, result: unknown, { warnings }: Context): Reply {
  // Encoding turns money into decimals, and drops every field that the call does not declare.
  const output = encodeReply(call.output, result);
  const { rows: data, page } =
    call.reply === 'page' ? (output as { rows: unknown; page: unknown }) : { rows: output, page: undefined };
  return {
    statusCode: 200,
    data,
    messages: warnings.map(inEnglish),
    page,
    ...(warnings.length > 0 ? { warnings } : {}),
  };
}
