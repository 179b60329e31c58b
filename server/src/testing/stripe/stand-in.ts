import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { type AccountOptions, StandInAccount } from './account';
import { answer, Refused } from './api';
import type { Session } from './objects';

export interface StripeStandIn {
  url: string;
  newAccount(options?: AccountOptions): StandInAccount;
  /** The status that every API call whose path matches gets instead. */
  trouble: { status: number; path?: RegExp } | undefined;
  /** Each API call, as its method, path and parameters. */
  calls: string[];
  stop(): Promise<void>;
}

/** Where a browser is sent to pay. */
function servePayPage(accounts: readonly StandInAccount[], request: IncomingMessage, response: ServerResponse): void {
  const id = request.url?.split('/').at(-1) ?? '';
  const account = accounts.find(({ objects }) => objects.has(id));
  const session = account?.get<Session>(id);
  if (!account || !session) response.writeHead(404).end();
  else if (request.method === 'POST')
    response.writeHead(303, { location: account.pay(id, { name: 'Turid Nes' }).success_url ?? '' }).end();
  else
    response.writeHead(200, { 'content-type': 'text/html' }).end(`<!doctype html>
      <html lang="en"><title>Stand-in</title><link rel="icon" href="data:,">
      <h1>${session.mode} ${session.amount_total} ${session.currency}</h1>
      <form method="post"><button>Pay</button></form><a href="${session.cancel_url}">Back</a>`);
}

/** Answers on loopback as Stripe's SDK says that Stripe does. */
export async function startStripeStandIn(clock: () => Date): Promise<StripeStandIn> {
  const accounts: StandInAccount[] = [];
  /** By idempotency key. */
  const replies = new Map<unknown, string>();

  async function serveApi(request: IncomingMessage): Promise<string> {
    const { method = 'GET', headers } = request;
    const { pathname, searchParams } = new URL(request.url ?? '', standIn.url);
    const given = method === 'POST' ? new URLSearchParams(await text(request)) : searchParams;
    const path = pathname.replace('/v1/', '');
    standIn.calls.push(`${method} ${path} ${[...given].map((pair) => pair.join('=')).join(' ')}`);
    const { trouble } = standIn;
    if (trouble && (trouble.path?.test(path) ?? true)) throw new Refused(trouble.status);
    if (headers['x-stripe-client-telemetry']) throw new Refused(400, 'telemetry');
    const account = accounts.find(({ key }) => headers.authorization === `Bearer ${key}`);
    if (!account) throw new Refused(401);
    const key = headers['idempotency-key'];
    const reply = replies.get(key) ?? JSON.stringify(answer(account, { method, path, given, origin: standIn.url }));
    if (key) replies.set(key, reply);
    return reply;
  }

  const server = createServer(async (request, response) => {
    if (!request.url?.startsWith('/v1/')) return servePayPage(accounts, request, response);
    response.setHeader('content-type', 'application/json').setHeader('stripe-should-retry', 'false');
    response.setHeader('request-id', 'req_StandIn');
    try {
      response.end(await serveApi(request));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const { status, code, message } = error;
      const type = status < 500 ? 'invalid_request_error' : 'api_error';
      response.writeHead(status).end(JSON.stringify({ error: { type, code, message } }));
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const standIn: StripeStandIn = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    trouble: undefined,
    calls: [],
    newAccount(options = {}) {
      const account = new StandInAccount(clock, options);
      accounts.push(account);
      return account;
    },
    async stop() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  return standIn;
}
