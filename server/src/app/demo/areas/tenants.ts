import { addTenant, changeMembers } from '#core/directory';
import type { DemoTeam, DemoWorld } from '../world';

/** No persona is in one, so that each shows their whole role also with the flag on. */
export async function seedTenants({ teams }: DemoWorld): Promise<void> {
  const [{ ctx }, granli, lipowo] = teams as [DemoTeam, DemoTeam, DemoTeam];
  for (const [name, { people }, modules] of [
    ['Activity leaders', granli, ['mfe-activities', 'mfe-leagues']],
    ['Lipowo pilot', lipowo, undefined],
  ] as const) {
    const id = await addTenant(ctx, name, modules && [...modules]);
    await changeMembers(ctx, { id, memberIdsToAdd: people.slice(0, 4).map(({ personId }) => personId) });
  }
}
