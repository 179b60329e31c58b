import type { Holdings } from '#core/directory';

export const selfServiceHoldings: Holdings = {
  giftDrawDismissals: {
    own: { by: ['loginId'], isByLogin: true, export: 'team.oversee', merge: 'move', erase: 'delete', move: 'stay' },
    key: ['loginId'],
    plain: ['date'],
  },
  giftDraw: { words: ['text'] },
  paymentInstructions: { team: 'foreignKey', club: 'foreignKey', words: ['howToPay', 'contact', 'purpose'] },
};
