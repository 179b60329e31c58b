import { join } from 'node:path';
import { type Call, type InputOf, type OutputOf, type Reply, requestOf } from '@ajour/shared-domain/api';
import type { FastifyInstance } from 'fastify';
import { createLogin, ensureGlobalAdmin, findLoginOf, issueApiToken } from '#core/directory';
import { Context, type Services } from '#platform/calls';
import { openStore, type StoreLocation } from '#platform/database';
import type { Settings } from '#platform/settings';
import { buildApp } from '../app/build-app';
import { createServices } from '../app/create-services';
import { cleanUps, copyOfTemplate, migratedLocation } from './test-stores';

const TODAY = '2025-05-15';

/** Makes calls as one login. Calling it expects success, and `reply` returns whatever the server says. */
export interface Api {
  <C extends Call>(call: C, input?: InputOf<C>): Promise<OutputOf<C>>;
  reply<C extends Call>(call: C, input?: unknown, headers?: Record<string, string>): Promise<Reply<OutputOf<C>>>;
  /** The status and the problem codes, as in `409 staleVersion`. */
  refusal(call: Call, input?: unknown): Promise<string>;
  inTeam(teamId: number): Api;
  token: string;
}

export interface TestServer {
  app: FastifyInstance;
  services: Services;
  location: StoreLocation;
  /** Acts as the person, creating their login if need be. */
  as(personId: number): Promise<Api>;
  withToken(token: string): Api;
  globalAdmin(): Promise<Api>;
  /** A date, or a moment in ISO 8601. */
  setClock(time: string): void;
  /** Stops it before the test ends. The database stays until then. */
  stop(): Promise<void>;
}

export type ServerOptions = { today?: string } & Partial<Settings>;

function apiOf(app: FastifyInstance, token: string, teamId?: number): Api {
  const send = (call: Call, input: unknown = {}, extra = {}) => {
    const { path, body } = requestOf(call, input as InputOf<Call>);
    const headers = {
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
      ...(teamId ? { teamid: String(teamId) } : {}),
      ...extra,
    };
    return app.inject({ method: call.method, url: path, headers, payload: body });
  };
  const reply = async (call: Call, input?: unknown, headers?: object) => {
    const response = await send(call, input, headers);
    if (call.reply !== 'file' || response.statusCode !== 200) return response.json();
    const name = /filename="(.*)"/.exec(String(response.headers['content-disposition']))?.[1];
    return {
      statusCode: 200,
      messages: [],
      data: { name, contentType: response.headers['content-type'], bytes: response.rawPayload },
    };
  };
  const api = async (call: Call, input?: unknown) => {
    const { statusCode, data, page, messages } = await reply(call, input);
    if (statusCode !== 200)
      throw new Error(`${call.method} ${call.path} answered ${statusCode}: ${messages.join(' ')}`);
    return call.reply === 'page' ? { rows: data, page } : data;
  };
  const refusal = async (call: Call, input?: unknown) => {
    const { statusCode, errors = [] }: Reply = await reply(call, input);
    return [statusCode, ...new Set(errors.map(({ code }) => code))].join(' ');
  };
  return Object.assign(api, { reply, refusal, token, inTeam: (id: number) => apiOf(app, token, id) }) as Api;
}

/** The whole server on a real database, empty unless one is given. It goes when the test ends. */
export async function startTestServer({
  today = TODAY,
  location: given,
  ...settings
}: ServerOptions & { location?: StoreLocation } = {}): Promise<TestServer> {
  const location = given ?? (await migratedLocation());
  const store = await openStore(location);
  const momentOf = (time: string) => new Date(time.length === 10 ? `${time}T10:00:00Z` : time);
  let now = momentOf(today);
  const services = await createServices({
    store,
    root: location.data,
    clock: { now: () => now, returnToRealTime: () => undefined },
    settings: {
      publicUrl: 'http://127.0.0.1:3000',
      allowedOrigins: [],
      allowOverrides: false,
      rateLimit: 0,
      trustProxy: false,
      features: [],
      secretKeyFile: join(location.data, 'secret.key'),
      ...settings,
    },
  });
  const app = await buildApp(services);
  let stopped: Promise<void> | undefined;
  const stop = () => {
    stopped ??= app.close().then(() => store.close());
    return stopped;
  };
  cleanUps.push(stop);

  const as = (personId: number) =>
    Context.system(services).write(async (ctx) => {
      const login =
        (await findLoginOf(ctx.db, personId)) ?? (await createLogin(ctx, { name: `person-${personId}`, personId }));
      return apiOf(app, await issueApiToken(ctx, { loginId: login.id }));
    });
  const admin = { email: 'admin@example.org', firstName: 'Alma', lastName: 'Admin' };
  return {
    app,
    services,
    location,
    as,
    stop,
    withToken: (token) => apiOf(app, token),
    globalAdmin: async () => as((await Context.system(services).write((ctx) => ensureGlobalAdmin(ctx, admin))).id),
    setClock: (time) => {
      now = momentOf(time);
    },
  };
}

/** A server on its own copy of what `fill` made of an empty one. `fill` runs once for each name and day, without the settings. */
export async function startFilledServer<Made>(
  name: string,
  fill: (server: TestServer) => Promise<Made>,
  options: ServerOptions = {},
): Promise<{ server: TestServer; made: Made }> {
  const { today = TODAY } = options;
  const { location, made } = await copyOfTemplate(`${name} ${today}`, async (empty) => {
    const first = await startTestServer({ location: empty, today });
    return fill(first).finally(first.stop);
  });
  return { server: await startTestServer({ ...options, location }), made };
}
