import * as calls from '@ajour/shared-domain/tax';
import { hasManyPeople } from '#core/directory';
import { type Context, type Feature, route } from '#platform/calls';
import { listPurposes, markPurpose } from './deductible';
import { issue, listDue, listReceipts, printReceipts, withdraw } from './germany/receipts';
import { taxHoldings } from './holdings';
import { giveOwnConsent, ownConsent, recordConsent, removeConsent, withdrawOwnConsent } from './norway/consents';
import { downloadReport, listGivers } from './norway/report';
import { readSettings, saveSettings } from './settings';

const inLargeTeam = { isHeavy: async (ctx: Context) => hasManyPeople(ctx.db, (await ctx.currentTeam()).id) };

/** An idempotency key would store a hash of the input, and an identity number is easily guessed from its hash. */
const withoutStoredKey = { transaction: 'own' } as const;

export const taxFeature: Feature = {
  holdings: taxHoldings,
  routes: [
    route(calls.getTaxSettings, readSettings),
    route(calls.updateTaxSettings, saveSettings),
    route(calls.listTaxPurposes, listPurposes),
    route(calls.markTaxPurpose, markPurpose),

    route(calls.listNorwegianGivers, listGivers, inLargeTeam),
    route(calls.downloadNorwegianReport, downloadReport, { ...inLargeTeam, ...withoutStoredKey }),
    route(calls.recordTaxConsent, recordConsent, withoutStoredKey),
    route(calls.removeTaxConsent, removeConsent),
    route(calls.getOwnTaxConsent, ownConsent),
    route(calls.giveOwnTaxConsent, giveOwnConsent, withoutStoredKey),
    route(calls.withdrawOwnTaxConsent, withdrawOwnConsent),

    route(calls.listDueReceipts, listDue, inLargeTeam),
    route(calls.listTaxReceipts, listReceipts),
    route(calls.issueTaxReceipts, issue, { isHeavy: (_ctx, { personId }) => !personId }),
    route(calls.withdrawTaxReceipt, withdraw),
    route(calls.getTaxReceiptsPdf, printReceipts, { isHeavy: () => true, isLong: ({ id }) => !id }),
  ],
};
