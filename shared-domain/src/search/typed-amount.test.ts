import { typedAmount } from './typed-amount';

test.each([
  ['1250', 125000, ''],
  ['1 250,50', 125050, ''],
  ['1\u00a0250,5', 125050, ''],
  ['1,250.50', 125050, ''],
  ['1.250,50', 125050, ''],
  ['1.250', 125000, ''],
  ["1'250.50", 125050, ''],
  ['1 250 000', 125000000, ''],
  ['kr. 1250,-', 125000, ''],
  ['€12.5', 1250, ''],
  ['-300zł', 30000, ''],
  ['1250,', 125000, ''],
  ['0,50', 50, ''],
  ['Anna 1 250,50 NOK camp', 125050, 'Anna  camp'],
])('%s is an amount', (text, amount, rest) => {
  expect(typedAmount(text)).toEqual({ amount, rest });
});

test.each(['Anna', 'A1250', '12,5000', '1.2.3', '0047', '1000000000', '50%', '2025-06-04'])('%s is none', (text) => {
  expect(typedAmount(text)).toBeUndefined();
});
