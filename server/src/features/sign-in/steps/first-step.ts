import { checkInput, field } from '@ajour/shared-domain/api';
import { checkPassword, demoLoginName, findLoginNamed, redeemCode, storeState } from '#core/directory';
import { mailSignInCodes, openChannels } from '#core/notify';
import { conflict, invalid } from '#platform/refusals';
import { redeemPasskey } from '../factors/passkeys';
import { takeHandOver } from '../hand-over';
import { formField } from '../page-request';
import { askedCodes, newProof, noteProof, type Visit } from './progress';

// Each way in only notes a proof. What else the login needs is decided in one place, after any of them.

export const wantsKeeping = ({ request }: Pick<Visit, 'request'>): boolean => formField(request, 'keep') !== '';

/** Whether the password, or a demo's button, was right. */
export async function tryPassword(visit: Visit): Promise<boolean> {
  const { ctx, request } = visit;
  const demoRole = formField(request, 'demoRole');
  const login =
    demoRole && (await storeState(ctx.db)) === 'demo'
      ? await findLoginNamed(ctx.db, demoLoginName(demoRole))
      : await checkPassword(ctx, formField(request, 'name'), formField(request, 'password'));
  if (login) await noteProof(visit, login.id, newProof('password', wantsKeeping(visit)));
  return login !== undefined;
}

/** Whether this browser has just set the password of that name. */
export async function tryHandOver(visit: Visit, name: string): Promise<boolean> {
  const handed = await takeHandOver(visit.ctx.services, visit.request);
  const login = handed && (await findLoginNamed(visit.ctx.db, name));
  if (!handed || !login || String(login.id) !== handed.accountId) return false;
  await noteProof(visit, login.id, newProof('password', handed.isKept));
  return true;
}

export async function passByPasskey(visit: Visit): Promise<void> {
  await noteProof(visit, await redeemPasskey(visit), newProof('passkey', wantsKeeping(visit)));
}

/** A known and an unknown name are counted and answered alike. The mail goes later. */
export async function askForCode(visit: Visit): Promise<void> {
  const { ctx, request, ownerId } = visit;
  if (!(await openChannels(ctx)).mail) throw conflict({ code: 'mailNotSetUp' });
  const name = checkInput(field.text(254).min(1), formField(request, 'name'));
  if (!name.ok) throw invalid({ code: 'nameForCode' });
  await ctx.write((writing) => mailSignInCodes(writing, { name: name.value, signInId: ownerId }));
  await askedCodes(ctx.services.store).put(ownerId, { name: name.value, isKept: wantsKeeping(visit) });
}

export async function passByCode(visit: Visit): Promise<void> {
  const { ctx, request, ownerId } = visit;
  const asked = await askedCodes(ctx.services.store).find(ownerId);
  const code = asked && (await redeemCode(ctx, { name: asked.name, signInId: ownerId }, formField(request, 'code')));
  if (!asked || !code) throw invalid({ code: 'wrongMailedCode' });
  await noteProof(visit, code.loginId, newProof('code', asked.isKept, code.guardianLoginId));
}
