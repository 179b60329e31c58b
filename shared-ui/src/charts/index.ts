export { MonthChart, type MonthSeries } from './month-chart';
export { type Series, TimeChart } from './time-chart';
