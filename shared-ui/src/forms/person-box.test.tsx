import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { uiTexts } from '../texts/ui-texts';
import { PersonBox } from './person-box';

const PEOPLE = [
  { personId: 1, displayName: 'Kari Vik' },
  { personId: 2, displayName: 'Maja Vik' },
];
const source = {
  key: ['people'],
  fetch: async ({ search }) => ({ rows: PEOPLE.filter(({ displayName }) => displayName.startsWith(search)) }),
};

test('what is typed before the code of the suggestions has come is kept, with the focus, and searched for', async () => {
  await uiTexts.load();
  const onChoose = jest.fn();
  render(
    <QueryClientProvider client={new QueryClient()}>
      <PersonBox label="Member" source={source} chosen={null} onChoose={onChoose} autoFocus />
    </QueryClientProvider>,
  );
  fireEvent.change(screen.getByRole('textbox', { name: 'Member' }), { target: { value: 'Maj' } });

  const suggestion = await screen.findByRole('option', { name: 'Maja Vik' });
  expect(screen.getAllByRole('option')).toEqual([suggestion]);
  expect(document.activeElement).toBe(screen.getByDisplayValue('Maj'));
  await userEvent.keyboard('{ArrowDown}{Enter}');
  expect(onChoose).toHaveBeenCalledWith(PEOPLE[1]);
});

function Form() {
  const [chosen, choose] = useState(null);
  return <PersonBox label="Member" source={source} chosen={chosen} onChoose={choose} />;
}

test('Enter takes the only suggestion', async () => {
  await uiTexts.load();
  render(
    <QueryClientProvider client={new QueryClient()}>
      <Form />
    </QueryClientProvider>,
  );
  await userEvent.type(await screen.findByRole('combobox', { name: 'Member' }), 'Kar');
  await screen.findByRole('option', { name: 'Kari Vik' });
  await userEvent.keyboard('{Enter}');
  expect(screen.getByRole('combobox', { name: 'Member' })).toHaveValue('Kari Vik');
});
