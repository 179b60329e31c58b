import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { setLocale } from '../texts/i18n';
import { problemTexts } from '../texts/problems';
import { NumberBox, type NumberLimits } from './number-box';

function Box({ initial = null, ...limits }: NumberLimits & { initial?: number | null }) {
  const [value, setValue] = useState(initial);
  return (
    <>
      <NumberBox label="Amount" value={value} onChange={setValue} {...limits} />
      <output>{String(value)}</output>
    </>
  );
}

test('an amount that is opened in Norwegian and left untouched keeps its value', async () => {
  await setLocale('no-NO');
  render(<Box initial={12500.5} decimals={2} />);
  await userEvent.click(screen.getByLabelText('Amount'));
  await userEvent.tab();

  expect(screen.getByLabelText('Amount')).toHaveValue('12\u00a0500,50');
  expect(screen.getByRole('status')).toHaveTextContent('12500.5');
});

test.each([
  ['no-NO', '12 500,50', '12500.5'],
  ['no-NO', '12.50', '12.5'],
  ['de-DE', '1.250,5', '1250.5'],
  ['en-GB', '1,250.50', '1250.5'],
  ['en-GB', '12,50', '12.5'],
  ['en-GB', '1.2.3', 'NaN'],
  ['en-GB', '-1x5', 'NaN'],
] as const)('in %s, typing %p gives %s', async (locale, typed, value) => {
  await setLocale(locale);
  render(<Box decimals={2} />);
  await userEvent.type(screen.getByLabelText('Amount'), typed);
  expect(screen.getByRole('status').textContent).toBe(value);
});

test('a leading zero is stripped', async () => {
  render(<Box max={59} />);
  await userEvent.type(screen.getByLabelText('Amount'), '007');
  expect(screen.getByLabelText('Amount')).toHaveValue('7');
});

test.each([
  ['15000', { max: 12000, decimals: 2 }, 'Cannot be above 12,000.'],
  ['90', { max: 59 }, 'Cannot be above 59.'],
  ['1,5', { max: 99 }, 'Enter a whole number.'],
  ['2:30', { max: 99 }, 'Enter a whole number.'],
  ['-200', { decimals: 2 }, 'Cannot be below 0.'],
  ['0', { min: 1 }, 'Cannot be below 1.'],
  ['12.500', { decimals: 2 }, 'Use at most 2 decimals.'],
  ['5k', { decimals: 2 }, 'Enter a number.'],
] as const)('%p within %j stays as typed, gives no value, and says %p', async (typed, limits, message) => {
  await setLocale('en-GB');
  await problemTexts.load();
  render(<Box {...limits} />);
  await userEvent.type(screen.getByLabelText('Amount'), typed);
  await userEvent.tab();

  expect(await screen.findByText(message)).toBeVisible();
  expect(screen.getByLabelText('Amount')).toHaveValue(typed);
  expect(screen.getByRole('status').textContent).toBe('NaN');
});
