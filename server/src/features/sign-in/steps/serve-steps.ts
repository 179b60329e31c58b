import { HAND_OVER_PATH, SECURITY_PATH } from '@ajour/shared-domain/accounts';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type Provider from 'oidc-provider';
import type { Interaction } from 'oidc-provider';
import { checkPassword, factorsOf } from '#core/directory';
import { openChannels } from '#core/notify';
import type { Services } from '#platform/calls';
import { localeOf } from '#platform/http';
import { forbidden } from '#platform/refusals';
import { authenticatorDraft } from '../factors/authenticator';
import { authenticatorPage, recoveryCodesPage, secondFactorPage, setUpPage } from '../factors/factor-pages';
import { allowsPasskeys, newPasskeyOptions, passkeyOptions } from '../factors/passkeys';
import { recoveryCodesDraft, saveRecoveryCodes } from '../factors/recovery-codes';
import { handOver } from '../hand-over';
import { formField, refusalText, sendPage, visitorContext } from '../page-request';
import { codePage, noticePage, signInPage, signInTexts } from '../pages';
import { askForCode, passByCode, passByPasskey, tryHandOver, tryPassword, wantsKeeping } from './first-step';
import { askedCodes, holderOf, type Visit } from './progress';
import { passSecondStep, stillOwed } from './second-step';

/** One sign-in's page. Each view has an address of its own, so that Back and a reload work. */
class Steps {
  constructor(
    private readonly visit: Visit,
    private readonly reply: FastifyReply,
    private readonly provider: Provider,
    private readonly interaction: Interaction,
  ) {}

  async answer(view: string | undefined): Promise<FastifyReply> {
    const { ctx, request } = this.visit;
    // The second of two taps.
    if (this.interaction.result?.login) return this.reply.redirect(this.interaction.returnTo, 303);
    if (request.method !== 'POST')
      return !view && this.hint && (await tryHandOver(this.visit, this.hint)) ? this.goOn() : this.show(view);
    try {
      return await this.act(formField(request, 'step'));
    } catch (error) {
      const { status, text } = refusalText(error, ctx.caller.locale);
      return this.show(view, text, status);
    }
  }

  private get hint(): string {
    return String(this.interaction.params.login_hint ?? '');
  }

  private async act(step: string): Promise<FastifyReply> {
    const { visit, reply } = this;
    switch (step) {
      case '':
        if (await tryPassword(visit)) return this.goOn();
        return this.showFirst(signInTexts(visit.ctx.caller.locale)('wrongPassword'));
      case 'askForCode':
        await askForCode(visit);
        return this.goTo('code');
      case 'code':
        await passByCode(visit);
        return this.goOn();
      case 'passkeyOptions':
        return reply.send(await passkeyOptions(visit));
      case 'passkey':
        await passByPasskey(visit);
        return this.goOn();
    }

    const holder = await holderOf(visit);
    if (!holder) throw forbidden({ code: 'signInTooSlow' });
    if (step === 'ownPasskeyOptions') return reply.send(await passkeyOptions(visit, holder.login.id));
    if (step === 'addPasskeyOptions') return reply.send(await newPasskeyOptions(holder));
    await (step === 'saveRecoveryCodes' ? saveRecoveryCodes(holder) : passSecondStep(holder, step));
    return this.goOn();
  }

  private goTo(view: string): FastifyReply {
    return this.reply.redirect(`/sign-in/${this.interaction.uid}?view=${view}`, 303);
  }

  /** The only way from a proof to a session. */
  private async goOn(): Promise<FastifyReply> {
    const holder = await holderOf(this.visit);
    if (!holder) return this.showFirst();
    const { ctx, request, login } = holder;
    const factors = await factorsOf(ctx.db, login.id);
    if (stillOwed(factors, holder.proof)) return this.goTo('factor');

    const proof = { ...holder.proof, isKept: factors.holdsRole ? 0 : holder.proof.isKept };
    const result = { login: { accountId: String(login.id), amr: [proof.method], proof } };
    const next = await this.provider.interactionResult(request.raw, this.reply.raw, result, {
      mergeWithLastSubmission: false,
    });
    return this.reply.redirect(next, 303);
  }

  private async show(view: string | undefined, error?: string, status?: number): Promise<FastifyReply> {
    const { ctx, ownerId } = this.visit;
    const { locale } = ctx.caller;
    const send = (page: string): FastifyReply => sendPage(this.reply, page, status);
    const asked = view === 'code' && (await askedCodes(ctx.services.store).find(ownerId));
    if (asked) return send(codePage(locale, { ...asked, error }, this.interaction.uid));
    const holder = (view === 'factor' || view === 'authenticator') && (await holderOf(this.visit));
    if (!holder) return this.showFirst(error, status);

    const factors = await factorsOf(ctx.db, holder.login.id);
    const frame = { locale, error, back: `/sign-in/${this.interaction.uid}` };
    switch (stillOwed(factors, holder.proof)) {
      case 'factor':
        return send(secondFactorPage(frame, factors, allowsPasskeys(holder)));
      case 'setUp':
        if (view === 'factor') return send(setUpPage(frame, allowsPasskeys(holder)));
        return send(authenticatorPage({ ...frame, back: '?view=factor' }, await authenticatorDraft(holder)));
      case 'recoveryCodes':
        return send(recoveryCodesPage({ locale, error }, await recoveryCodesDraft(holder)));
      default:
        return this.goOn();
    }
  }

  private async showFirst(error?: string, status?: number): Promise<FastifyReply> {
    const { ctx, request } = this.visit;
    const { mail: hasMail, isDemo } = await openChannels(ctx);
    const isAgain = String(this.interaction.params.redirect_uri).endsWith(SECURITY_PATH);
    const form = { name: formField(request, 'name') || this.hint, isKept: wantsKeeping(this.visit), error };
    const offer = { isDemo, hasMail, hasPasskeys: allowsPasskeys(this.visit), isAgain };
    return sendPage(this.reply, signInPage(ctx.caller.locale, form, offer), status);
  }
}

/** The page that the provider sends people to. Its cookie is what ties the forms to this browser. */
export function serveSteps(app: FastifyInstance, services: Services, getProvider: () => Promise<Provider>): void {
  // For the set-up page, which has just stored the password by a call.
  app.post(HAND_OVER_PATH, async (request, reply) => {
    const ctx = visitorContext(services, request, localeOf(request));
    const login = await checkPassword(ctx, formField(request, 'name'), formField(request, 'password'));
    if (login) await handOver(services, reply, login.id);
    return reply.code(204).send();
  });

  app.route<{ Querystring: { view?: string } }>({
    method: ['GET', 'POST'],
    url: '/sign-in/:uid',
    async handler(request, reply) {
      const provider = await getProvider();
      const interaction = await provider.interactionDetails(request.raw, reply.raw).catch(() => undefined);
      const locale = localeOf(request, interaction?.params.ui_locales);
      if (!interaction) return sendPage(reply, noticePage(locale, 'signInExpired'));
      const visit = { ctx: visitorContext(services, request, locale), request, ownerId: interaction.uid };
      return new Steps(visit, reply, provider, interaction).answer(request.query.view);
    },
  });
}
