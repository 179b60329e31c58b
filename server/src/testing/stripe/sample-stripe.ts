import { changeStripeKeys, checkStripe, connectStripe } from '@ajour/shared-domain/online-giving';
import Stripe from 'stripe';
import { pollStripe } from '../../features/online-giving/books/poll';
import { accountIn, sampleBank } from '../sample-bank';
import { cleanUps } from '../test-stores';
import type { AccountOptions } from './account';
import { startStripeStandIn } from './stand-in';

const WEBHOOK_SECRET = 'whsec_StandInSecret';

/** The sample bank on 1 July, on a server whose Stripe is a stand-in. */
export async function sampleStripe() {
  const bank = await sampleBank();
  const { server, admin, clubId, otherClubId } = bank;
  const { clock, settings } = server.services;
  const standIn = await startStripeStandIn(() => clock.now());
  cleanUps.push(standIn.stop);
  settings.stripe = { url: standIn.url, isForDemo: false };

  /** Connects a new Stripe account that serves every ledger. */
  async function connect(options?: AccountOptions) {
    const stripe = standIn.newAccount(options);
    const fields = { name: 'Online', servesChurch: true, clubIds: [clubId, otherClubId], key: stripe.key };
    const { accountId } = await admin(connectStripe, fields);
    await admin(changeStripeKeys, { accountId, webhookSecret: WEBHOOK_SECRET });

    /** Resolves to the status of the answer. */
    async function deliver(event: object, { secret = WEBHOOK_SECRET, age = 0, to = server } = {}) {
      // Indented as Stripe does, so that only the bytes that were sent fit the signature.
      const payload = JSON.stringify(event, null, 2);
      const timestamp = clock.now().getTime() / 1000 - age;
      const signature = secret && Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp });
      const headers = {
        'content-type': 'application/json; charset=utf-8',
        ...(secret && { 'stripe-signature': signature }),
      };
      const url = `/api/Stripe/${accountId}/Webhook`;
      return (await to.app.inject({ method: 'POST', url, headers, payload })).statusCode;
    }

    return {
      ...accountIn(admin, accountId),
      accountId,
      stripe,
      deliver,
      /** Delivers the events since last time, in order. */
      async deliverAll() {
        for (const event of stripe.events.splice(0)) expect(await deliver(event)).toBe(200);
      },
      check: () => admin(checkStripe, { accountId }),
    };
  }

  return { ...bank, standIn, connect, chore: () => pollStripe.run(server.services, new AbortController().signal) };
}
