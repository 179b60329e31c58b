export { ConnectForm } from './key-forms';
export { StripePanel } from './stripe-panel';
