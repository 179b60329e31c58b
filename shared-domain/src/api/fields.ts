import * as z from 'zod';
import { readWallClock } from '../dates';
import { fromAmount, hasAtMostTwoDecimals, MAX_AMOUNT, type Money, toAmount } from '../money';
import { because } from './check-input';
import { MAX_IDS } from './limits';

const MAX_ID = 2_147_483_647;
export const id = z.int().min(1).max(MAX_ID);
export const idOrZero = z.int().min(0).max(MAX_ID);
export const ids = z.array(id).min(1).max(MAX_IDS);

/** The version of the record that an update was based on. */
export const version = id.optional();

/** Trimmed text. PostgreSQL cannot store the NUL character, and half of a surrogate pair is no character at all. */
export function text(max: number): z.ZodString {
  return z
    .string()
    .trim()
    .normalize()
    .max(max)
    .refine((value) => !value.includes('\0') && !/\p{Surrogate}/u.test(value), because('invalidValue'));
}

export const name = text(100).min(1);

export const DESCRIPTION_LENGTH = 50;
export const IMPORTED_DESCRIPTION_LENGTH = 2000;
export const description = text(DESCRIPTION_LENGTH).nullish();

/** On update: an imported description may stay longer than a typed one, which the service checks. */
export const keptDescription = text(IMPORTED_DESCRIPTION_LENGTH).nullish();

export function isEmail(value: string): boolean {
  return /^[^\s@<>,;"]+@[^\s@<>,;".]+(\.[^\s@<>,;".]+)+$/.test(value);
}

export const email = text(254)
  .refine((value) => value === '' || isEmail(value), because('invalidEmail'))
  .meta({ examples: ['kari@example.org'] });

/** A calendar date. A wall-clock time after it is accepted and dropped. */
export const date = z
  .string()
  .refine((value) => readWallClock(value) !== null, { ...because('notADate'), abort: true })
  .overwrite((value) => value.slice(0, 10))
  .meta({ format: 'date', examples: ['2025-05-15'] });

/** Wall-clock time in the team's zone, which comes out as `yyyy-MM-ddTHH:mm:ss`. A date alone is its midnight. */
export const dateTime = z
  .string()
  .refine((value) => readWallClock(value) !== null, { ...because('notADateTime'), abort: true })
  .overwrite((value) => readWallClock(value) ?? value)
  .meta({ examples: ['2025-05-15T18:00:00'] });

function moneyFrom(decimal: z.ZodNumber): z.ZodCodec<z.ZodNumber, z.ZodCustom<Money, Money>> {
  return z.codec(decimal.refine(hasAtMostTwoDecimals, because('tooManyDecimals')), z.custom<Money>(), {
    decode: fromAmount,
    encode: toAmount,
  });
}

/** Amounts are decimals on the wire and `Money` on the server. */
export const amount = moneyFrom(z.number().min(0).max(MAX_AMOUNT));
export const positiveAmount = moneyFrom(z.number().gt(0).max(MAX_AMOUNT));
export const signedAmount = moneyFrom(z.number().min(-MAX_AMOUNT).max(MAX_AMOUNT));

/** An amount in a reply, where a sum may pass the limit of one amount. */
export const total = moneyFrom(z.number());

export const percentage = z.number().min(0).max(100).refine(hasAtMostTwoDecimals, because('tooManyDecimals'));

/** True or false on the wire, and 1 or 0 in both databases. */
export const flag = z.codec(z.boolean(), z.literal([0, 1]), {
  decode: (value) => (value ? 1 : 0),
  encode: (value) => value === 1,
});
