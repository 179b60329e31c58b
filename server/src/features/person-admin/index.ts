export { personAdminFeature } from './feature';
export { erase } from './privacy/erase';
export { exportOwnData } from './privacy/export';
