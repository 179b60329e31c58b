import {
  type ApiFamily,
  type Call,
  type CallFailure,
  type InputOf,
  type OutputOf,
  type Problem,
  type Reply,
  requestOf,
} from '@ajour/shared-domain/api';

export interface TokenSource {
  /** A token to send, or undefined when nobody is signed in. A `refused` one is never returned again. */
  accessToken(refused?: string): Promise<string | undefined>;
  /** The API refuses even a fresh token. */
  onRefused(): void;
}

interface SendOptions {
  teamId?: number | null | undefined;
  idempotencyKey?: string | undefined;
  /** Asks for the reply to an earlier request with this key and input, which must not run if it has not yet. */
  isTakenBack?: boolean | undefined;
  signal?: AbortSignal | undefined;
}

export interface Client {
  send<C extends Call>(call: C, input: InputOf<C>, options?: SendOptions): Promise<OutputOf<C>>;
}

interface ClientOptions {
  apis: Record<ApiFamily, string>;
  tokens: TokenSource;
  onWarning(problem: Problem, message: string | undefined): void;
}

export function createClient({ apis, tokens, onWarning }: ClientOptions): Client {
  async function fetchSignedIn(
    url: string,
    init: RequestInit & { headers: Record<string, string> },
  ): Promise<Response> {
    const fetchWith = (token: string | undefined): Promise<Response> =>
      fetch(url, { ...init, headers: token ? { ...init.headers, authorization: `Bearer ${token}` } : init.headers });
    const token = await tokens.accessToken();
    let response = await fetchWith(token);
    const fresh = response.status === 401 && token && (await tokens.accessToken(token));
    if (fresh) response = await fetchWith(fresh);
    if (response.status === 401) tokens.onRefused();
    return response;
  }

  async function send(
    call: Call,
    input: InputOf<Call>,
    { teamId, idempotencyKey, isTakenBack, signal }: SendOptions = {},
  ): Promise<unknown> {
    const { path, body } = requestOf(call, input);
    const { method } = call;
    const failure = (status: number, problems: Problem[], messages: string[], detail: string): CallFailure =>
      // The query string may hold a name that was searched for.
      Object.assign(new Error(detail), {
        status,
        problems,
        messages,
        request: { method, url: path.replace(/\?.*/, ''), detail },
      });

    const headers: Record<string, string> = { accept: 'application/json' };
    if (body) headers['content-type'] = 'application/json';
    if (teamId) headers.teamid = String(teamId);
    if (idempotencyKey) headers['idempotency-key'] = idempotencyKey;
    if (isTakenBack) headers['idempotency-take-back'] = 'true';
    const response = await (call.access === 'public' ? fetch : fetchSignedIn)(apis[call.api] + path, {
      method,
      headers,
      body,
      signal,
    }).catch((error: Error) => {
      throw failure(0, [{ code: 'requestFailed' }], [], error.message);
    });

    if (response.ok && call.reply === 'file') return downloadOf(response);
    const reply = (await response.json().catch(() => undefined)) as Reply | undefined;
    if (!reply?.statusCode)
      throw failure(
        response.status,
        [{ code: response.ok ? 'noData' : 'requestFailed' }],
        [],
        `${response.status} ${response.statusText}`,
      );
    if (!response.ok)
      throw failure(
        response.status,
        reply.errors ?? [{ code: 'unknownError' }],
        reply.messages,
        reply.messages.join(' '),
      );
    for (const [index, warning] of reply.warnings?.entries() ?? []) onWarning(warning, reply.messages[index]);
    return call.reply === 'page' ? { rows: reply.data, page: reply.page } : reply.data;
  }

  return { send: send as Client['send'] };
}

async function downloadOf(response: Response): Promise<unknown> {
  return {
    name: /filename="([^"]+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? 'download',
    contentType: response.headers.get('content-type') ?? 'application/octet-stream',
    bytes: new Uint8Array(await response.arrayBuffer()),
  };
}
