import * as calls from '@ajour/shared-domain/online-giving';
import { type Feature, route } from '#platform/calls';
import { pollStripe } from './books/poll';
import { receiveEvent } from './books/webhook';
import { changeKeys, checkNow, connect, disconnect, readConnection } from './connecting/connections';
import { closePage, openPage } from './giving-page/giving-pages';
import { serveGivingPage } from './giving-page/serve-giving-page';
import { onlineGivingHoldings } from './holdings';
import { stopMonthlyOfLeavers } from './paying/endings';
import { changeOwn, checkOwn, ownMonthly, stopForMember, stopOwn } from './paying/own-payments';
import { onlineOffer, payOnline } from './paying/pay-online';

/** No transaction stays open while Stripe is asked. */
const asksStripe = { transaction: 'own' } as const;

export const onlineGivingFeature: Feature = {
  holdings: onlineGivingHoldings,
  afterMove: stopMonthlyOfLeavers,
  afterArchive: stopMonthlyOfLeavers,
  chores: [pollStripe],
  serve: serveGivingPage,
  routes: [
    route(calls.connectStripe, connect, asksStripe),
    route(calls.getStripeConnection, readConnection),
    route(calls.changeStripeKeys, changeKeys, asksStripe),
    route(calls.disconnectStripe, disconnect),
    route(calls.checkStripe, checkNow, asksStripe),
    route(calls.endMonthlyPayment, stopForMember, asksStripe),
    route(calls.createGivingPage, openPage),
    route(calls.deleteGivingPage, closePage),
    route(calls.receiveStripeEvent, receiveEvent, { ...asksStripe, signatureHeader: 'stripe-signature' }),

    route(calls.getOnlineOffer, onlineOffer),
    route(calls.startOnlinePayment, payOnline, asksStripe),
    route(calls.listMonthlyPayments, ownMonthly),
    route(calls.checkOnlinePayment, checkOwn, asksStripe),
    route(calls.changeMonthlyPayment, changeOwn, asksStripe),
    route(calls.stopMonthlyPayment, stopOwn, asksStripe),
  ],
};
