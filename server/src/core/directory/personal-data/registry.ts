import type { Context } from '#platform/calls';
import type { Holding } from './holding';

type Registry = [table: string, holding: Holding][];

/** Every table, with what it holds about people. Logins come last, since other rows refer to them. */
export function registryOf({ services }: Pick<Context, 'services'>): Registry {
  return services.features
    .flatMap(({ holdings = {} }) => Object.entries(holdings) as Registry)
    .sort(([one], [other]) => Number(one === 'logins') - Number(other === 'logins'));
}

export function holdingOf(ctx: Pick<Context, 'services'>, table: unknown): Holding | undefined {
  return registryOf(ctx).find(([name]) => name === table)?.[1];
}

/** Tells every feature that these people have changed club or team. */
export async function announceMove({ db, services }: Context, personIds: readonly number[]): Promise<void> {
  for (const { afterMove } of services.features) await afterMove?.(db, personIds);
}
