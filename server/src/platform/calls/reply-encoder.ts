import * as z from 'zod';

const PLAIN = new Set(['string', 'number', 'boolean', 'enum', 'literal', 'null', 'unknown', 'custom']);

/** The schema that does forwards what this one does backwards. */
function inverted(schema: z.core.$ZodType): z.ZodType {
  if (schema instanceof z.ZodCodec && z.input(schema.in) === schema.in) return z.invertCodec(schema);
  if (schema instanceof z.ZodArray) return schema.clone({ ...schema.def, element: inverted(schema.element) });
  if (schema instanceof z.ZodNullable) return inverted(schema.unwrap()).nullable();
  if (schema instanceof z.ZodOptional) return inverted(schema.unwrap()).optional();
  if (schema instanceof z.ZodObject && !schema.def.catchall) {
    return z.object(Object.fromEntries(Object.entries(schema.shape).map(([name, value]) => [name, inverted(value)])));
  }
  if (schema instanceof z.ZodType && PLAIN.has(schema.type)) return schema;
  return z.unknown().transform((value) => z.encode(schema, value));
}

const encoders = new WeakMap<z.ZodType, z.ZodType>();

/** As `z.encode`. Zod compiles a schema only for the forward direction, which is many times as quick on a list. */
export function encodeReply(schema: z.ZodType, value: unknown): unknown {
  const encoder = encoders.get(schema) ?? z.compile(inverted(schema));
  encoders.set(schema, encoder);
  return encoder.parse(value);
}
