import {
  type Call,
  type CallApi,
  type CallFailure,
  type InputOf,
  isCallFailure,
  isUnanswered,
  type OutputOf,
  type Page,
  type PagedSource,
} from '@ajour/shared-domain/api';
import { keepPreviousData, skipToken, type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { useRef } from 'react';
import { useScope } from './scope';

/** Makes calls in the current team, with no caching. */
export function useApi(): CallApi {
  const { client, profile } = useScope();
  return (call, input) => client.send(call, input, { teamId: profile?.teamId });
}

interface CallOptions {
  /** Keeps the last result on the screen while a changed input loads. */
  keepPrevious?: boolean;
  refetchInterval?: number;
}

/** Reads with a GET call. It waits for as long as the input is undefined. */
export function useCall<C extends Call>(
  call: C,
  input: InputOf<C> | undefined,
  { keepPrevious, refetchInterval }: CallOptions = {},
): UseQueryResult<OutputOf<C>> {
  const { client, profile } = useScope();
  const teamId = profile?.teamId;
  return useQuery({
    queryKey: [teamId, call.path, input],
    queryFn: input ? ({ signal }) => client.send(call, input, { teamId, signal }) : skipToken,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    refetchInterval,
  }) as UseQueryResult<OutputOf<C>>;
}

type SourceOf<Output> = Output extends Page<infer Row> ? PagedSource<Row, Output['page']> : never;

/** A call that the server pages, for a table or a person field. */
export function usePagedSource<C extends Call>(call: C, filter: InputOf<C>): SourceOf<OutputOf<C>> {
  const { client, profile } = useScope();
  const teamId = profile?.teamId;
  const source: PagedSource<unknown> = {
    key: [teamId, call.path, filter],
    fetch: async (paging, signal) =>
      (await client.send(call, { ...filter, ...paging }, { teamId, signal })) as Page<unknown>,
  };
  return source as SourceOf<OutputOf<C>>;
}

interface ActionOptions<C extends Call> {
  /**
   * For a call that adds a record. If a reply is lost and the input is then edited, the first input is sent again,
   * which gives its one record, and this changes that record to the new input.
   */
  amend?(saved: OutputOf<C>, input: InputOf<C>): Promise<OutputOf<C>>;
}

/**
 * Writes with a call, and then reloads what is on the screen. Until it succeeds it sends one
 * idempotency key, so that a retry after a lost reply saves once. For a retry that was edited, see `savingOnce`.
 */
export function useAction<C extends Call>(
  call: C,
  { amend }: ActionOptions<C> = {},
): (input: InputOf<C>) => Promise<OutputOf<C>> {
  const { client, profile } = useScope();
  const queries = useQueryClient();
  const key = useRef<string>(undefined);
  // The input that may have been saved without the user knowing.
  const unanswered = useRef<{ input: InputOf<C>; isEdited?: boolean }>(undefined);

  function send(input: InputOf<C>): Promise<OutputOf<C>> {
    key.current ??= crypto.randomUUID();
    return client.send(call, input, { teamId: profile?.teamId, idempotencyKey: key.current });
  }

  async function sendOnce(input: InputOf<C>): Promise<OutputOf<C>> {
    const first = unanswered.current;
    if (first) first.isEdited ||= JSON.stringify(first.input) !== JSON.stringify(input);
    if (amend && first?.isEdited) {
      const saved = await send(first.input).catch((error: unknown) => {
        if (!isRefusalOfInput(error)) throw error;
      });
      if (saved) return amend(saved, input);
      unanswered.current = undefined;
    }
    return send(input).catch((error: unknown) => {
      if (!isUnanswered(error)) throw error;
      unanswered.current = { input };
      // Only a POST can add a record.
      throw amend || call.method !== 'POST'
        ? error
        : Object.assign(error as CallFailure, { takeBack: takingBack(input) });
    });
  }

  function takingBack(input: InputOf<C>): () => Promise<boolean> {
    const options = { teamId: profile?.teamId, idempotencyKey: key.current, isTakenBack: true };
    return async () => {
      const wasSaved = await client.send(call, input, options).then(
        () => true,
        (error: unknown) => {
          if (!isRefusalOfInput(error)) throw error;
          return false;
        },
      );
      // The server now refuses this input with this key.
      if (!wasSaved) key.current = undefined;
      void queries.invalidateQueries();
      return wasSaved;
    };
  }

  return async (input) => {
    try {
      const output = await sendOnce(input);
      key.current = undefined;
      unanswered.current = undefined;
      return output;
    } finally {
      // Also after a refusal, which often means that someone else has changed something.
      void queries.invalidateQueries();
    }
  };
}

/** A repeat of what was saved gets the first reply, so an input that is refused was never saved. */
function isRefusalOfInput(error: unknown): boolean {
  return isCallFailure(error) && [400, 404, 409].includes(error.status);
}
