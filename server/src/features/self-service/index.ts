export { selfServiceFeature } from './feature';
export { saveDraw } from './gift-draw';
export { saveInstructions } from './payment-instructions';
