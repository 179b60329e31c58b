import { type Call, callName, checkInput } from '@ajour/shared-domain/api';
import { wireSchema } from '#platform/calls';

type Schema = ReturnType<typeof wireSchema>;

function exampleOf(schema: Schema, withOptionalIds: boolean): unknown {
  const inner = (part: unknown) => exampleOf(part as Schema, withOptionalIds);
  if (schema.examples) return schema.examples[0];
  if (schema.const !== undefined || schema.enum) return schema.const ?? schema.enum[0];
  if (schema.anyOf ?? schema.oneOf) return inner((schema.anyOf ?? schema.oneOf)[0]);
  switch ([schema.type].flat()[0]) {
    case 'object': {
      const isWanted = (name: string) =>
        schema.required?.includes(name) || (withOptionalIds && /^ids?$|Ids?$/.test(name) && name !== 'externalId');
      return Object.fromEntries(
        Object.entries(schema.properties ?? {}).flatMap(([name, part]) =>
          isWanted(name) ? [[name, inner(part)]] : [],
        ),
      );
    }
    case 'array':
      return [inner(schema.items)];
    case 'string':
      return 'Example'.padEnd(schema.minLength ?? 0, '.');
    case 'boolean':
      return false;
    default:
      return 1;
  }
}

/** A valid input for any call, made from its schema. Give a field `.meta({ examples })` where a plain value will not do. */
export function exampleInput(call: Call, { withOptionalIds = false } = {}): unknown {
  const input = exampleOf(wireSchema(call.input), withOptionalIds);
  const checked = checkInput(call.input, input);
  if (!checked.ok) throw new Error(`${callName(call)} has no valid example: ${JSON.stringify(checked.problems)}`);
  return input;
}
