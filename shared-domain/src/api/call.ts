import * as z from 'zod';
import type { Permission } from '../access/permissions';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
export type ApiFamily = 'admin' | 'share' | 'tenants';

/** Who may make a call: anyone, any login, or a holder of one of the listed permissions. */
export type Access = 'public' | 'signedIn' | readonly Permission[];

/** One call of the API. Its client, route, validation, permission check and OpenAPI entry all follow from this. */
export interface Call<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodType = z.ZodType> {
  api: ApiFamily;
  method: Method;
  /** `{name}` takes the input field of that name. */
  path: string;
  summary: string;
  access: Access;
  /** The remotes that the call serves, or `all` for one that every module needs. */
  modules: readonly string[] | 'all';
  /** Marks the few calls that show something of other teams on purpose, such as association-wide standings. */
  isAcrossTeams?: boolean;
  /** All fields in one object, wherever each travels. */
  input: Input;
  output: Output;
  /** Fields that travel in the query string although the call has a body. */
  inQuery?: readonly string[];
  /** Fields that travel in a JSON body although the call is a DELETE. */
  inBody?: readonly string[];
  /** A field that is the whole body, for the calls that take a bare list. With a field of `inBody`, it is an object. */
  asBody?: string;
  /** `page`: the output's `rows` travel as `data`, beside `page`. `file`: the reply is a download. */
  reply?: 'page' | 'file';
}

export function defineCall<Input extends z.ZodObject, Output extends z.ZodType>(
  call: Call<Input, Output>,
): Call<Input, Output> {
  return call;
}

/** What a client sends and receives: amounts are decimals. */
export type InputOf<C extends Call> = z.input<C['input']>;
export type OutputOf<C extends Call> = z.input<C['output']>;

/** Makes a call, and resolves to its output. */
export type CallApi = <C extends Call>(call: C, input: InputOf<C>) => Promise<OutputOf<C>>;

/** What a service is handed: checked, and with amounts as `Money`. */
export type Checked<C extends Call> = z.output<C['input']>;

export const noInput = z.object({});
export const noOutput = z.null();

export interface Download {
  name: string;
  contentType: string;
  bytes: Uint8Array;
}
export const download = z.custom<Download>();

/** A file that the server sends as it makes it. A client gets a `Download` all the same. */
export type StreamedDownload = Omit<Download, 'bytes'> & { chunks: AsyncIterable<Uint8Array> };

export const streamedDownload = download as unknown as z.ZodType<StreamedDownload, Download>;

export function callName(call: Pick<Call, 'method' | 'path'>): string {
  return `${call.method} ${call.path}`;
}

/** The calls among a module's exports, also those that are grouped in an object. */
export function callsIn(exported: unknown): Call[] {
  if (typeof exported !== 'object' || exported === null || exported instanceof z.ZodType) return [];
  return 'method' in exported && 'path' in exported ? [exported as Call] : Object.values(exported).flatMap(callsIn);
}
