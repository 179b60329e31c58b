export { selfServiceFeature } from './feature';
export { saveDraw } from './gift-draw';
export { type Payee, payeeOf, paymentDetails } from './paying/payee';
export { saveInstructions } from './payment-instructions';
export { recipientOf } from './recipient';
