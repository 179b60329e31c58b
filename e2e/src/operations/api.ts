import http, { type IncomingHttpHeaders } from 'node:http';
import https, { type RequestOptions } from 'node:https';
import { text } from 'node:stream/consumers';

/** The journeys read replies as a script would, without the product's types. */
export type Json = ReturnType<typeof JSON.parse>;

export interface Answer {
  /** 0 when no whole answer came. */
  status: number;
  headers: IncomingHttpHeaders;
  body: Json;
}

export interface Api {
  /** Makes a call such as `GET /api/Profile`, which must succeed, and resolves to its data. */
  (call: string, body?: unknown): Promise<Json>;
  /** Resolves to whatever the server says. A body that is text is sent as it is. */
  send(call: string, body?: unknown, options?: RequestOptions): Promise<Answer>;
}

/** A client of a server on this machine, whatever host name its address has. */
export function apiAt(url: string, token: string, defaults: RequestOptions = {}): Api {
  const { protocol, host, port } = new URL(url);
  const send: Api['send'] = (call, body, options = {}) =>
    new Promise((resolve) => {
      const [method, path] = call.split(' ');
      const own = { host, authorization: `Bearer ${token}`, 'content-type': 'application/json', teamid: '1' };
      const headers = { ...own, ...defaults.headers, ...options.headers };
      const target = { host: '127.0.0.1', port, method, path, agent: false, ...defaults, ...options, headers };
      const lost = (): void => resolve({ status: 0, headers: {}, body: null });
      const request = (protocol === 'https:' ? https : http).request(target, (reply) => {
        const { statusCode: status = 0, headers } = reply;
        const isJson = headers['content-type']?.includes('json');
        text(reply).then((content) => resolve({ status, headers, body: isJson ? JSON.parse(content) : content }), lost);
      });
      request.on('error', lost).end(typeof body === 'object' ? JSON.stringify(body) : body);
    });

  const api = async (call: string, body?: unknown): Promise<Json> => {
    const answer = await send(call, body);
    if (answer.status !== 200) throw new Error(`${call} answered ${answer.status}: ${JSON.stringify(answer.body)}`);
    return answer.body.data;
  };
  return Object.assign(api, { send });
}
