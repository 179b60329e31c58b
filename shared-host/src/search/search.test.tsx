import { screen } from '@testing-library/react';
import { useState } from 'react';
import { useSearchAction } from '..';
import { renderRemote } from '../testing';

function Library() {
  const [forms, setForms] = useState(0);
  useSearchAction('lend', () => setForms(forms + 1));
  return <h1>Forms opened: {forms}</h1>;
}

const remote = {
  texts: [],
  screens: { '/library': async () => Library, '/library/late': async () => () => <h1>Late</h1> },
};
const description = {
  label: 'Library',
  routes: [{ path: '/library' }, { path: '/library/late' }],
  navigation: [{ path: '/library', label: 'Books', icon: '', order: 1 }],
  search: [
    { path: '/library/late', label: 'Late books' },
    { path: '/library?action=lend', label: 'Lend books' },
    { path: '/library?action=discard', label: 'Discard books', permission: 'association.manage' },
    { path: '/library?action=share', label: 'Share books', feature: 'tenants' },
  ],
};

test("the search offers a remote's own pages and actions to those who may use them, and runs an action once", async () => {
  const { user, router } = await renderRemote(remote, description, { as: 'teamAdmin', path: '/dashboard' });
  async function find(text: string) {
    await user.click(await screen.findByRole('button', { name: 'Search' }));
    await user.type(await screen.findByRole('combobox'), text);
    return screen.findAllByRole('option', { name: /books/i });
  }

  const found = await find('books');
  expect(found.map(({ textContent }) => textContent.trim()).sort()).toEqual(['Books', 'Late books', 'Lend books']);
  await user.click(screen.getByRole('option', { name: 'Late books' }));
  expect(await screen.findByRole('heading', { name: 'Late' })).toBeVisible();

  await user.click((await find('lend'))[0]);
  expect(await screen.findByRole('heading', { name: 'Forms opened: 1' })).toBeVisible();
  expect(router.state.location).toMatchObject({ pathname: '/library', search: '' });
});
