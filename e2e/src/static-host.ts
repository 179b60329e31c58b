import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

export interface StaticHost {
  /** The paths that were asked for. */
  requests: string[];
  stop(): void;
}

/** A plain static host for one folder. Its `settings.json` names the server. */
export async function serveFolder(folder: string, port: number, server: string): Promise<StaticHost> {
  const files = sirv(folder, { single: true, dev: true });
  const requests: string[] = [];
  const host = createServer((request, response) => {
    requests.push(request.url ?? '');
    response.setHeader('access-control-allow-origin', '*');
    if (request.url === '/settings.json') response.end(JSON.stringify({ server }));
    else files(request, response);
  }).listen(port, '127.0.0.1');
  await once(host, 'listening');
  return { requests, stop: () => host.close().closeAllConnections() };
}
