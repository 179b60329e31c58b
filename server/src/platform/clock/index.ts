export { type Clock, createClock, daysAfter, secondsAfter } from './clock';
export { repeatUntil } from './repeat';
