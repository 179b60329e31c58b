export { byPerson, groupBy } from './group-by';
export { fieldsOf, pageOfRows } from './page-of-rows';
export { assertForwards } from './period';
export { sortChoice } from './sort-choice';
export { byName } from './sorted-by';
