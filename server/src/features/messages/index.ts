export { messagesFeature } from './feature';
export { planOf } from './plan';
