export { selfServiceFeature } from './feature';
export { saveDraw } from './gift-draw';
export { type Member, memberOf } from './member';
export { type Payee, payeeOf, paymentDetails } from './paying/payee';
export { saveInstructions } from './payment-instructions';
export { recipientOf } from './recipient';
