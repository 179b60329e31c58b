import {
  assignUnmatchedPayment,
  countUnmatchedPayments,
  dismissUnmatchedPayment,
  forgetPayer,
  listPaymentSuggestions,
  listRememberedPayers,
  listUnmatchedPayments,
  restoreUnmatchedPayment,
} from '@ajour/shared-domain/imports';
import { type Route, route } from '#platform/calls';
import { assign, dismiss, restore } from './decide';
import { countQueue, listQueue } from './list';
import { forget, listPayers } from './remembered-payers';
import { suggestionsFor } from './suggestions';

export const queueRoutes: Route[] = [
  route(listUnmatchedPayments, listQueue),
  route(countUnmatchedPayments, countQueue),
  route(listPaymentSuggestions, suggestionsFor),
  route(assignUnmatchedPayment, assign),
  route(dismissUnmatchedPayment, dismiss),
  route(restoreUnmatchedPayment, restore),
  route(listRememberedPayers, listPayers),
  route(forgetPayer, forget),
];
