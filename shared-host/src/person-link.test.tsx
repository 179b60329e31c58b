import { PERSON_ROUTE } from '@ajour/shared-domain/search';
import { screen } from '@testing-library/react';
import { PersonLink, PersonLinks } from '.';
import { renderRemote } from './testing';

const people = [
  { personId: 2, displayName: 'Bo' },
  { personId: 3, displayName: 'Cato' },
];

function Names() {
  return (
    <>
      <PersonLink personId={1}>Anna</PersonLink>
      <form>
        <PersonLinks people={people} within={(names) => `Ask ${names} first.`} />
      </form>
    </>
  );
}

async function linksSeenBy(role: string) {
  const remote = { texts: [], screens: { '/names': async () => Names } };
  const routes = [
    { path: '/names', frame: false },
    { path: PERSON_ROUTE, permission: 'people.read' },
  ];
  await renderRemote(remote, { label: 'Test', routes }, { as: role, path: '/names' });
  expect((await screen.findByText(/^Ask/)).textContent).toBe('Ask Bo, Cato first.');
  return screen.queryAllByRole<HTMLAnchorElement>('link').map(({ pathname, target }) => [pathname, target]);
}

test("a name leads to the person's page, and from a form in a new tab", async () => {
  expect(await linksSeenBy('teamAdmin')).toEqual([
    ['/administration/people/1', ''],
    ['/administration/people/2', '_blank'],
    ['/administration/people/3', '_blank'],
  ]);
});

test('it is plain text for someone who may not open that page', async () => {
  expect(await linksSeenBy('member')).toEqual([]);
});
