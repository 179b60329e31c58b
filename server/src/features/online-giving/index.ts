export { onlineGivingFeature } from './feature';
