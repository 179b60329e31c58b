import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { basename, join } from 'node:path';
import { rspack } from '@rspack/core';
import { RspackDevServer } from '@rspack/dev-server';
import { ReactRefreshRspackPlugin } from '@rspack/plugin-react-refresh';
import sirv from 'sirv';
import { buildIfStale } from '../build/build';
import { pageConfig } from '../build/configs';
import { describeRemote } from '../build/describe-remote';
import { kindOf } from '../workspace';
import { startDemoApi } from './demo-api';

export interface ServeOptions {
  port: string;
  /** A running server that allows this page's origin. Without one, a demo is started. */
  server?: string;
}

const HOST = '127.0.0.1';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

function json(path: string, content: () => unknown): Middleware {
  return async (request, response, next) => {
    if (request.url !== path) return next();
    response.setHeader('content-type', 'application/json').end(JSON.stringify(await content()));
  };
}

async function settingsFor({ port, server }: ServeOptions): Promise<Middleware> {
  const api = server ?? (await startDemoApi([`http://${HOST}:${port}`, `http://localhost:${port}`]));
  console.log(`The API is at ${api}`);
  return json('/settings.json', () => ({ server: api }));
}

/** The package's page from its sources, with hot reload. */
export async function serveSources(folder: string, options: ServeOptions): Promise<void> {
  const own = [await settingsFor(options), json('/remote.json', () => describeRemote(folder))];
  const config = pageConfig(folder, join(folder, 'dist'), kindOf(folder) === 'shell' ? 'shell' : 'standalone', true);
  const compiler = rspack({
    ...config,
    stats: 'errors-warnings',
    infrastructureLogging: { level: 'warn' },
    plugins: [...(config.plugins ?? []), new ReactRefreshRspackPlugin()],
  });
  const settings = { host: HOST, port: Number(options.port), hot: true, static: false, historyApiFallback: true };
  await new RspackDevServer({ ...settings, setupMiddlewares: (others) => [...own, ...others] }, compiler).start();
  console.log(`${basename(folder)} is ready: http://${HOST}:${options.port}`);
}

/** The package's built folder, as a plain static host would serve it. */
export async function serveBuild(folder: string, options: ServeOptions): Promise<void> {
  await buildIfStale(folder);
  const settings = await settingsFor(options);
  const files = sirv(join(folder, 'dist'), {
    single: true,
    dev: true,
    setHeaders: (response) => response.setHeader('access-control-allow-origin', '*'),
  });
  await once(
    createServer((request, response) => settings(request, response, () => files(request, response))).listen(
      Number(options.port),
      HOST,
    ),
    'listening',
  );
  console.log(`${basename(folder)} is ready: http://${HOST}:${options.port}`);
}
