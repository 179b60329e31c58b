import type { Call, InputOf } from './call';

export function placeOf(call: Call, name: string): 'path' | 'query' | 'body' {
  if (call.path.includes(`{${name}}`)) return 'path';
  if (call.asBody === name || call.inBody?.includes(name)) return 'body';
  return call.method === 'GET' || call.method === 'DELETE' || call.inQuery?.includes(name) ? 'query' : 'body';
}

/** Puts each input field where the call carries it. */
export function requestOf<C extends Call>(call: C, input: InputOf<C>): { path: string; body: string | undefined } {
  let path = call.path;
  const query = new URLSearchParams();
  const fields: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(input)) {
    const place = placeOf(call, name);
    if (place === 'body') fields[name] = value;
    else if (place === 'path') path = path.replace(`{${name}}`, encodeURIComponent(String(value)));
    else if (value !== undefined && value !== null && value !== '') query.set(name, String(value));
  }
  const isBare = call.inBody?.every((name) => fields[name] === undefined) ?? true;
  const body = call.asBody && isBare ? fields[call.asBody] : Object.keys(fields).length > 0 && fields;
  return { path: String(query) ? `${path}?${query}` : path, body: body ? JSON.stringify(body) : undefined };
}
