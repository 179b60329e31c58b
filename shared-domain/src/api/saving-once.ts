import { type CallFailure, isCallFailure } from './problem';

export type SaveOnce = <Result>(values: unknown, save: () => Promise<Result>) => Promise<Result>;

/**
 * Guards the saves of one form. An idempotency key covers only a repeat of the same values. So when values are edited
 * after a save that got no reply, that save is taken back first, and if it had gone through, the new one is refused.
 */
export function savingOnce(): SaveOnce {
  let unanswered: { typed: string; failure: CallFailure } | undefined;

  return async (values, save) => {
    const typed = JSON.stringify(values);
    if (unanswered && unanswered.typed !== typed) {
      const { failure } = unanswered;
      if (await failure.takeBack?.()) throw savedBeforeEdit(failure);
      unanswered = undefined;
    }
    try {
      const result = await save();
      unanswered = undefined;
      return result;
    } catch (error) {
      if (isCallFailure(error) && error.takeBack) unanswered = { typed, failure: error };
      throw error;
    }
  };
}

function savedBeforeEdit({ request }: CallFailure): CallFailure {
  const problems = [{ code: 'savedBeforeEdit' as const }];
  return Object.assign(new Error('Saved before the edit'), { status: 409, problems, messages: [], request });
}
