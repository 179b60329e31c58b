export { type Clock, createClock, daysAfter, secondsAfter } from './clock';
