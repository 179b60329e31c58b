import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { problemTexts, setLocale, uiTexts } from '..';
import { DataTable, useSelection } from '.';

const NAMES = ['Åse', 'Bjørn', 'Zofia', ...Array.from({ length: 42 }, (_, index) => `Member ${index + 1}`)];
const rows = NAMES.map((name, id) => ({ id, name, amount: 0.1 }));
const columns = [
  { id: 'name', header: 'Name' },
  { id: 'amount', header: 'Amount', type: 'money', hasTotal: true },
] as const;

function Table() {
  const selection = useSelection();
  return (
    <>
      <DataTable
        name="test"
        label="Test"
        rows={rows}
        columns={columns}
        defaultSort="name"
        selection={selection}
        rowId={({ id }) => id}
        rowLabel={({ name }) => name}
      />
      <output>{[...selection.ids].sort((one, other) => one - other).join()}</output>
    </>
  );
}

async function renderTable(locale: 'en-GB' | 'no-NO' = 'en-GB') {
  await setLocale(locale);
  await Promise.all([uiTexts.load(), problemTexts.load()]);
  render(
    <QueryClientProvider client={new QueryClient()}>
      <Table />
    </QueryClientProvider>,
  );
  await screen.findByText('Bjørn');
  return userEvent.setup({ delay: null });
}

test('it pages, and totals every matching row', async () => {
  const user = await renderTable();
  expect(screen.getByText('1-20 of 45')).toBeVisible();
  expect(await screen.findByText('4.50')).toBeVisible();

  await user.selectOptions(screen.getByLabelText('Items per page'), '40 per page');
  await user.click(screen.getByText('Next page'));
  expect(await screen.findByText('Zofia')).toBeVisible();
  expect(screen.getByText('41-45 of 45')).toBeVisible();

  await user.type(screen.getByLabelText('Search'), 'bjorn');
  expect(await screen.findByText('1-1 of 1')).toBeVisible();
  await user.type(screen.getByLabelText('Search'), 'x');
  expect(await screen.findByText('No Results')).toBeVisible();
});

test('names sort by the locale', async () => {
  const user = await renderTable('no-NO');
  expect(screen.queryByText('Åse')).toBeNull();
  await user.click(screen.getByText('Name'));
  await waitFor(() =>
    expect(
      screen
        .getAllByLabelText(/^Velg (?!alle)/)
        .slice(0, 2)
        .map((box) => box.ariaLabel),
    ).toEqual(['Velg Åse', 'Velg Zofia']),
  );
});

test('shift-click selects a range', async () => {
  const user = await renderTable();
  await user.click(screen.getByLabelText('Select Bjørn'));
  await user.keyboard('{Shift>}');
  await user.click(screen.getByLabelText('Select Member 2'));
  expect(document.querySelector('output')).toHaveTextContent(/^1,3,4$/);
});

test('Select all leaves the rows that a search hides as they were', async () => {
  const user = await renderTable();
  await user.click(screen.getByLabelText('Select Bjørn'));
  await user.type(screen.getByLabelText('Search'), 'zofia');
  await screen.findByText('1-1 of 1');
  await user.click(screen.getByLabelText('Select all'));
  expect(document.querySelector('output')).toHaveTextContent(/^1,2$/);
});
