import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { setLocale } from '../texts/i18n';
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
  ['en-GB', '-1x5', '15'],
] as const)('in %s, typing %p gives %s', async (locale, typed, value) => {
  await setLocale(locale);
  render(<Box decimals={2} />);
  await userEvent.type(screen.getByLabelText('Amount'), typed);
  expect(screen.getByRole('status').textContent).toBe(value);
});

test('typing stops at the maximum, and a leading zero is stripped', async () => {
  render(<Box max={59} />);
  await userEvent.type(screen.getByLabelText('Amount'), '0078');
  expect(screen.getByLabelText('Amount')).toHaveValue('7');
});
