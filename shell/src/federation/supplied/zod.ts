// The schema library's names that remotes may use. The whole of it would bring all its locales along.
export {
  array, bigint, boolean, codec, config, custom, date, decode, discriminatedUnion, email, encode, enum, instanceof, int, intersection, iso, lazy, literal,
  looseObject, never, null, nullable, nullish, number, object, optional, partialRecord, pipe, preprocess, record, strictObject, string, transform, tuple, union, unknown, url, uuid, ZodType,
} from 'zod';
