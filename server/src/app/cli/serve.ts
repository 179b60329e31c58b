import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import type { FastifyInstance } from 'fastify';
import { issueSetupUrl, storeState } from '#core/directory';
import { startDelivery } from '#core/notify';
import { listReleases } from '#features/remotes';
import { Context, type Job, type Services } from '#platform/calls';
import { createClock } from '#platform/clock';
import { keepSpareRoom, markAsServed, openStore, unlessDiskFull } from '#platform/database';
import { gracefulStop } from '#platform/http';
import { causeOf, Failure } from '#platform/refusals';
import { startThreads } from '#platform/threads';
import { buildApp } from '../build-app';
import { createServices } from '../create-services';
import { fillWithDemo } from '../demo/demo-store';
import { CALLS } from '../features';
import { startChores } from '../start-chores';
import { guardProcess } from './last-resort';
import { addressOf, type ServeOptions, settingsOf, withServeOptions } from './serve-options';
import { LAST_SERVED, ROOT, tellOfCopy } from './with-store';

export function addServeCommand(program: Command): void {
  withServeOptions(
    program.command('serve').description('migrate, then serve the shell, the remotes, sign-in and the API'),
  ).action(serve);
}

async function serve(options: ServeOptions): Promise<void> {
  const settings = settingsOf(options);
  const store = await openStore(options, tellOfCopy);
  const unmark = await markAsServed(options);
  const threads = startThreads<Job>({
    location: { data: options.data, databaseUrl: options.databaseUrl },
    settings,
    root: ROOT,
  });
  const services = await createServices({ store, settings, threads, clock: createClock(options.today), root: ROOT });
  if (options.demo) {
    if ((await storeState(store.read)) === 'live')
      throw new Failure('This store holds real data, so it cannot be a demo. Choose another folder with --data.');
    await fillWithDemo(services, { reset: options.resetDemo });
  }

  const app = await buildApp(services, {
    level: options.logLevel,
    withMessages: options.logErrorMessages,
    stream: process.stderr,
  });
  guardProcess(app.log);
  if (options.publicUrl?.startsWith('https:') && !options.trustProxy)
    app.log.warn('Sign-in behind a TLS proxy needs --trust-proxy');
  const stop = gracefulStop(app);
  const port = await listen(app, options);
  settings.publicUrl = options.publicUrl ?? addressOf(options, port);

  const stopChores = startChores(services, app.log);
  const stopDelivery = startDelivery(services, app.log);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      void Promise.all([stop(), stopDelivery(), stopChores()])
        .then(() => threads.close())
        // SQLite moves its log into the database file when the last connection closes, so the threads' go first.
        .then(() => Promise.all([store.close(), unmark()]))
        .then(() => keepSpareRoom(options));
    });
  }
  await announce(services, app);
}

async function listen(app: FastifyInstance, { host, port }: ServeOptions): Promise<number> {
  try {
    await app.listen({ host, port });
    return (app.server.address() as AddressInfo).port;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE')
      throw new Failure(`Port ${port} is in use. Choose another with --port.`);
    throw new Failure(`Cannot listen on ${host}:${port}: ${causeOf(error)}`);
  }
}

async function announce(services: Services, { log }: FastifyInstance): Promise<void> {
  const { publicUrl, allowedOrigins } = services.settings;
  const system = Context.system(services);
  const value = JSON.stringify({ publicUrl, allowedOrigins });
  await unlessDiskFull(
    services.store.write((db) =>
      db
        .insertInto('settings')
        .values({ key: LAST_SERVED, value })
        .onConflict((existing) => existing.column('key').doUpdateSet({ value }))
        .execute(),
    ),
  );
  const line = await system.write(async (ctx) => {
    const state = await storeState(ctx.db);
    if (state === 'empty') return `Ajour is ready. Set it up, or try the demo: ${await issueSetupUrl(ctx)}`;
    return `${state === 'demo' ? 'The Ajour demo' : 'Ajour'} is ready: ${publicUrl}`;
  });
  for (const { name, warning } of await listReleases(system, CALLS)) if (warning) log.warn({ remote: name }, warning);
  console.log(line);
}
