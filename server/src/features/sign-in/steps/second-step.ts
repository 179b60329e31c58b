import { countAttempt, type Factors, factorGuessesAt, forgetAttempts } from '#core/directory';
import { invalid } from '#platform/refusals';
import { addAuthenticator, redeemAppCode } from '../factors/authenticator';
import type { Holder } from '../factors/holder';
import { addPasskey, redeemPasskey } from '../factors/passkeys';
import { redeemRecoveryCode } from '../factors/recovery-codes';
import { formField } from '../page-request';
import type { Proof } from '../sessions/lifetime';
import { noteProof } from './progress';

const GUESSES_PER_LOGIN = 5;

/** What stands between a proof and a session. */
export function stillOwed(factors: Factors, proof: Proof): 'factor' | 'setUp' | 'recoveryCodes' | undefined {
  if (!factors.isOn) return factors.isRequired ? 'setUp' : undefined;
  if (!proof.hasSecondFactor) return 'factor';
  return factors.recoveryCodes === 0 ? 'recoveryCodes' : undefined;
}

/** Counted before the check, so that many guesses at once are all counted. A right password resets nothing. */
async function guess({ ctx, login }: Holder, check: () => Promise<void>): Promise<void> {
  const key = factorGuessesAt(login.id);
  await ctx.write((writing) => countAttempt(writing, key, GUESSES_PER_LOGIN));
  await check();
  await ctx.write((writing) => forgetAttempts(writing, key));
}

const typed = ({ request }: Holder): string => formField(request, 'code');

/** Each either shows that the holder has a factor, or refuses. One that is added is shown by adding it. */
const SECOND_STEPS = new Map<string, (holder: Holder) => Promise<void>>([
  ['appCode', (holder) => guess(holder, () => redeemAppCode(holder.ctx, holder.login.id, typed(holder)))],
  ['recoveryCode', (holder) => guess(holder, () => redeemRecoveryCode(holder.ctx, holder.login, typed(holder)))],
  [
    'ownPasskey',
    async (holder) => {
      if ((await redeemPasskey(holder)) !== holder.login.id) throw invalid({ code: 'passkeyNotAccepted' });
    },
  ],
  ['addAuthenticator', (holder) => addAuthenticator(holder, typed(holder))],
  ['addPasskey', addPasskey],
]);

export async function passSecondStep(holder: Holder, step: string): Promise<void> {
  const pass = SECOND_STEPS.get(step);
  if (!pass) throw invalid({ code: 'invalidRequest' });
  await pass(holder);
  await noteProof(holder, holder.login.id, { ...holder.proof, hasSecondFactor: 1 });
}
