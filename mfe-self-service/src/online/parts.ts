export { MonthlyCard } from './monthly-card';
export { Outcome } from './outcome';
export { PayOnline } from './pay-online';
