export { oneMailPerCouple } from './couples';
export { messagesFeature } from './feature';
export { planOf } from './plan';
