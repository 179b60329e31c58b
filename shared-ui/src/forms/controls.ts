// The controls that work outside a form. A page that has only filters imports these, and fetches no form library.
export { Checkbox } from './checkbox';
export { DateBox, DateFilter } from './date-box';
export { NumberBox } from './number-box';
export { PeriodFilter, type PeriodState, usePeriod } from './period-filter';
export { PersonBox, type PersonOption } from './person-box';
