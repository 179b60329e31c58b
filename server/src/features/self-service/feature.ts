import * as calls from '@ajour/shared-domain/self-service';
import { hasManyPeople } from '#core/directory';
import { printStatements, statementsPdf } from '#features/church';
import { type Feature, route } from '#platform/calls';
import { openActivities, ownActivities } from './activities';
import { acceptForChild, declineForChild, ownChildren } from './children';
import { ownClub } from './club';
import { openFunds } from './funds';
import { dismissDraw, readDraw, saveDraw } from './gift-draw';
import { addGift, changeGift, ownContributions, removeGift } from './gifts';
import { ownHistory } from './history';
import { selfServiceHoldings } from './holdings';
import { changeOwnContact, ownMembership } from './membership';
import { ownOverview } from './overview';
import { ownData } from './own-data';
import { paymentSheet } from './paying/payment-sheet';
import { sendToParents } from './paying/send-to-parents';
import { readInstructions, saveInstructions } from './payment-instructions';
import { ownStatement } from './statement';

export const selfServiceFeature: Feature = {
  holdings: selfServiceHoldings,
  routes: [
    route(calls.getMembership, ownMembership),
    route(calls.getOwnOverview, ownOverview),
    route(calls.getOwnClub, ownClub, { isHeavy: ({ db }) => hasManyPeople(db, null) }),
    route(calls.listOwnActivities, ownActivities),
    route(calls.listOpenActivities, openActivities),
    route(calls.listOpenFunds, openFunds),
    route(calls.updateOwnContact, changeOwnContact),
    route(calls.downloadOwnData, ownData),

    route(calls.getPaymentSheet, paymentSheet),
    route(calls.sendSheetToParents, sendToParents),

    route(calls.listOwnContributions, ownContributions),
    route(calls.reportGift, addGift),
    route(calls.updateGift, changeGift),
    route(calls.deleteGift, removeGift),
    route(calls.getOwnHistory, ownHistory),
    route(calls.getOwnStatement, ownStatement(printStatements)),
    route(calls.getOwnStatementPdf, ownStatement(statementsPdf), { isHeavy: () => true }),

    route(calls.listChildren, ownChildren),
    route(calls.acceptChildTarget, acceptForChild),
    route(calls.declineChildTarget, declineForChild),

    route(calls.getClubPaymentInstructions, readInstructions),
    route(calls.saveClubPaymentInstructions, saveInstructions),
    route(calls.getChurchPaymentInstructions, readInstructions),
    route(calls.saveChurchPaymentInstructions, saveInstructions),

    route(calls.getGiftDraw, readDraw),
    route(calls.saveGiftDraw, saveDraw),
    route(calls.dismissGiftDraw, dismissDraw),
  ],
};
