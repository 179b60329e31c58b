import { type Call, placeOf } from '@ajour/shared-domain/api';
import * as z from 'zod';

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** The schema of what travels, where amounts are decimals. */
export function wireSchema(schema: z.ZodType): JsonSchema {
  const { $schema: _, ...described } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return described;
}

const json = (schema: unknown): object => ({ 'application/json': { schema } });

const envelope = (properties: object): object => ({
  type: 'object',
  required: ['statusCode', 'data', 'messages'],
  properties: {
    statusCode: { type: 'integer' },
    messages: { type: 'array', items: { type: 'string' } },
    ...properties,
  },
});

const problem = z.object({
  code: z.string(),
  field: z.string().optional(),
  params: z.record(z.string(), z.unknown()).optional(),
});

export function openApiDocument(calls: readonly Call[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const call of calls) paths[call.path] = { ...paths[call.path], [call.method.toLowerCase()]: operation(call) };
  return {
    openapi: '3.1.0',
    info: { title: 'Ajour', version: '1' },
    paths,
    components: {
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
      parameters: {
        TeamId: { name: 'TeamId', in: 'header', description: 'Selects the current team', schema: { type: 'integer' } },
      },
      responses: {
        Refusal: {
          description: 'The request was refused',
          content: json(envelope({ data: { type: 'null' }, errors: wireSchema(z.array(problem)) })),
        },
      },
    },
  };
}

function operation(call: Call): object {
  const { properties = {}, required = [] } = wireSchema(call.input);
  const fields = Object.entries(properties).map(([name, schema]) => ({
    name,
    schema,
    in: placeOf(call, name),
    required: required.includes(name),
  }));
  const inBody = fields.filter((field) => field.in === 'body');
  const body = call.asBody
    ? properties[call.asBody]
    : {
        type: 'object',
        properties: Object.fromEntries(inBody.map(({ name, schema }) => [name, schema])),
        required: inBody.filter((field) => field.required).map(({ name }) => name),
      };
  const description =
    call.asBody && call.inBody && `Or an object, with this list as \`${call.asBody}\`, and: ${call.inBody.join(', ')}`;
  return {
    summary: call.summary,
    tags: [call.path.split('/')[2]],
    security: call.access === 'public' ? [] : [{ bearer: [] }],
    'x-access': call.access,
    'x-modules': call.modules,
    parameters: [{ $ref: '#/components/parameters/TeamId' }, ...fields.filter((field) => field.in !== 'body')],
    requestBody: inBody.length > 0 ? { description, content: json(body) } : undefined,
    responses: {
      200: { description: 'Success', content: successContent(call) },
      default: { $ref: '#/components/responses/Refusal' },
    },
  };
}

function successContent(call: Call): object {
  if (call.reply === 'file') return { 'application/octet-stream': {} };
  const output = wireSchema(call.output);
  return json(
    envelope(
      call.reply === 'page' ? { data: output.properties?.rows, page: output.properties?.page } : { data: output },
    ),
  );
}
