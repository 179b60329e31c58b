import { fitToPhone } from './fit-to-phone';

const columns = Object.entries({ date: 108, name: 100, amount: 96, source: 200 }).map(([id, width]) => ({
  id,
  width,
  grow: 0,
}));

test.each([
  [282, 'name 186, amount 96, date 108, source 200'],
  [312, 'date 108, name 108, amount 96, source 200'],
  [190, 'name 94, amount 96, date 108, source 200'],
  [600, 'date 108, name 100, amount 96, source 200'],
])('in %i px the columns are %s', (room, expected) => {
  const fitted = fitToPhone(columns, room, { nameId: 'name', amountId: 'amount' });
  expect(fitted.map(({ id, width }) => `${id} ${width}`).join(', ')).toBe(expected);
});
