import { field } from '@ajour/shared-domain/api';
import * as z from 'zod';
import { encodeReply } from './reply-encoder';

const row = z.object({ amount: field.total.nullable(), isOpen: field.flag.optional() });
const schema = z.object({
  rows: z.array(row),
  byName: z.record(z.string(), field.total),
  either: z.union([z.string(), row]),
  loose: z.looseObject({ amount: field.total }),
  nested: z.codec(row, z.string(), { decode: JSON.stringify, encode: (text) => JSON.parse(text) }),
});
const value = {
  rows: [{ amount: 1250, isOpen: 1, passwordHash: 'secret' }, { amount: null }],
  byName: { cash: 5 },
  either: { amount: 700, passwordHash: 'secret' },
  loose: { amount: 100, kept: true },
  nested: '{"amount":300}',
};

test('money becomes decimals and undeclared fields are dropped, wherever they stand', () => {
  expect(encodeReply(schema, value)).toEqual({
    rows: [{ amount: 12.5, isOpen: true }, { amount: null }],
    byName: { cash: 0.05 },
    either: { amount: 7 },
    loose: { amount: 1, kept: true },
    nested: { amount: 3 },
  });
});

test.each([{ rows: [{}] }, { rows: [{ amount: 0.5 }] }, { rows: [{ amount: 1, isOpen: 2 }] }, { either: 1 }])(
  'a reply that does not fit its declaration fails: %j',
  (wrong) => expect(() => encodeReply(schema, { ...value, ...wrong })).toThrow(z.ZodError),
);
