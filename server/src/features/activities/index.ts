export { activities, firstDayOf, registrations } from './activity-records';
export { activitiesFeature } from './feature';
export { approve } from './hours/approvals';
export { share as shareIncome } from './income/sharing';
export { activitiesOpenTo } from './open-to';
export { allRegistrations, RESERVE_POSITION } from './registrations/describe-registrations';
export { DEFAULT_SETUP, type SetupInput, setupValues } from './setup-values';
