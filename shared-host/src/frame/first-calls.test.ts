import { getProfile, listTeams } from '@ajour/shared-domain/access';
import { listClubs } from '@ajour/shared-domain/organizations';
import * as firstCalls from './first-calls';

test('the first calls are sent as they are declared', () => {
  const declared = { getProfile, listTeams, listClubs };
  for (const [name, call] of Object.entries(firstCalls)) {
    const { summary, access, modules, input, output, ...onTheWire } = declared[name];
    expect(call).toEqual(onTheWire);
  }
});
