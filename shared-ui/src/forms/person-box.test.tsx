import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { uiTexts } from '../texts/ui-texts';
import { PersonBox } from './person-box';

const PEOPLE = [
  { personId: 1, displayName: 'Kari Vik' },
  { personId: 2, displayName: 'Maja Vik' },
];

test('what is typed before the code of the suggestions has come is kept, with the focus, and searched for', async () => {
  await uiTexts.load();
  const onChoose = jest.fn();
  const source = {
    key: ['people'],
    fetch: async ({ search }) => ({ rows: PEOPLE.filter(({ displayName }) => displayName.startsWith(search)) }),
  };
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
