import { type Call, checkInput, type InputOf, type OutputOf, type Reply, requestOf } from '@ajour/shared-domain/api';
import { causeOf, Failure, invalid } from '#platform/refusals';
import { ROUTES } from '../features';
import type { StoreOptions } from './options';
import { withStore } from './with-store';

export interface CallOptions extends StoreOptions {
  server?: string;
  token?: string;
}

/** Makes a call on a server with a token, or else straight on the store. */
export async function makeCall<C extends Call>(options: CallOptions, call: C, input: InputOf<C>): Promise<OutputOf<C>> {
  const checked = checkInput(call.input, input);
  if (!checked.ok) throw invalid(...checked.problems);
  if (options.server) return overHttp(options.server, options.token, call, input);

  const route = ROUTES.find((candidate) => candidate.call === call);
  return withStore(options, (outer) => {
    const isOwn = call.method === 'GET' || route?.transaction === 'own';
    const handle = async (ctx: typeof outer): Promise<OutputOf<C>> =>
      (await route?.handle(ctx, checked.value)) as OutputOf<C>;
    return isOwn ? handle(outer) : outer.write(handle, { exclusive: true });
  });
}

async function overHttp<C extends Call>(
  server: string,
  token: string | undefined,
  call: C,
  input: InputOf<C>,
): Promise<OutputOf<C>> {
  if (!token) throw new Failure('--server needs a token: give --token, or set AJOUR_TOKEN.');
  const { path, body } = requestOf(call, input);
  let reply: Reply<OutputOf<C>>;
  try {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    reply = (await (await fetch(server + path, { method: call.method, headers, body })).json()) as Reply<OutputOf<C>>;
  } catch (error) {
    throw new Failure(`No Ajour server answers at ${server}: ${causeOf(error)}`);
  }
  if (reply.statusCode === 401)
    throw new Failure('The server does not accept the token. It may have expired or been revoked.');
  if (reply.statusCode !== 200) throw new Failure(reply.messages.join(' '));
  return reply.data;
}
