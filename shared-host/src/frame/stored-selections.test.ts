import { selectionsFrom } from './stored-selections';

const team = { id: 2, name: 'Nord', church: 'Betel', organizationId: 1, timeZone: 'Europe/Oslo', currency: 'NOK' };
const NONE = { teams: [], choices: {}, tables: {}, history: [] };

test('what the first release stored opens whole', () => {
  const selections = {
    teamId: 2,
    teams: [team],
    locale: 'pl-PL',
    choices: { '2.club': 4, '2.navigation.setup': 0 },
    tables: { proposals: { limit: 50, sort: '-amount' }, people: {} },
    history: ['/dashboard', '/'],
  };
  expect(selectionsFrom({ version: 1, ...selections })).toEqual(selections);
});

test('damaged state keeps the values that are sound', () => {
  for (const stored of [null, 7, 'text', [], { teams: {}, choices: [1], tables: null, history: '/' }])
    expect(selectionsFrom(stored)).toEqual(NONE);
  expect(
    selectionsFrom({
      teamId: -1,
      locale: 'xx',
      teams: [null, { ...team, name: 3 }, team],
      choices: { a: 1.5, b: '2', c: 3 },
      tables: { a: { limit: '20' }, b: { sort: 1 }, c: null, d: { limit: 30 } },
      history: [1, '/roles'],
    }),
  ).toEqual({ teams: [team], choices: { c: 3 }, tables: { d: { limit: 30 } }, history: ['/roles'] });
});
