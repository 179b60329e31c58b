import { type Call, checkInput, placeOf } from '@ajour/shared-domain/api';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { parseJson } from '#platform/http';
import { invalid } from '#platform/refusals';

/** A long list can have a problem in every item. */
const MAX_PROBLEMS = 100;

export type Sent = Pick<FastifyRequest, 'params' | 'query' | 'body'>;

/** Gathers a call's input from the path, the query string and the body, and checks it. */
export function readInput(call: Call, { params, query, body }: Sent): unknown {
  const fields = { ...bodyFields(call, body instanceof Uint8Array ? parseJson(body) : body) };
  for (const [name, schema] of Object.entries(call.input.shape)) {
    const place = placeOf(call, name);
    if (place === 'body') continue;
    const text = ((place === 'path' ? params : query) as Record<string, unknown>)[name];
    if (text !== undefined && text !== '') fields[name] = typeof text === 'string' ? fromText(text, schema) : text;
  }
  const checked = checkInput(call.input, fields);
  if (!checked.ok) throw invalid(...checked.problems.slice(0, MAX_PROBLEMS));
  return checked.value;
}

function bodyFields(call: Call, body: unknown): Record<string, unknown> {
  if (body === undefined || body === null) return {};
  if (Array.isArray(body) && call.asBody) return { [call.asBody]: body };
  if (typeof body !== 'object' || Array.isArray(body)) throw invalid({ code: 'invalidRequest' });
  return body as Record<string, unknown>;
}

/** An address carries only text, so numbers and booleans are read from it where the schema wants them. */
function fromText(text: string, schema: z.core.$ZodType): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) return fromText(text, schema.unwrap());
  if (schema instanceof z.ZodPipe) return fromText(text, schema.in);
  if (schema instanceof z.ZodBoolean && /^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  const isNumeric = schema instanceof z.ZodNumber || (schema instanceof z.ZodLiteral && !schema.values.has(text));
  return isNumeric && /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
}
