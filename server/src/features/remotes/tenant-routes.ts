import * as calls from '@ajour/shared-domain/tenants';
import { addTenant, changeMembers, changeTenant, findTenants, membersOf, tenants } from '#core/directory';
import { type Context, type Route, route } from '#platform/calls';
import { forbidden } from '#platform/refusals';
import { knownModules } from './known-modules';

function behindFlag({ handle, ...rest }: Route): Route {
  return {
    ...rest,
    async handle(ctx, input) {
      if (!ctx.services.settings.features.includes(calls.TENANTS_FEATURE)) throw forbidden({ code: 'tenantsOff' });
      return handle(ctx, input);
    },
  };
}

async function described(ctx: Context, id: number): Promise<calls.Tenant> {
  return (await findTenants(ctx, { id }, await knownModules(ctx))).rows[0] as calls.Tenant;
}

/** A tenant is a choice of remotes, so its calls stand beside the registry. */
export const tenantRoutes: Route[] = [
  route(calls.listAllTenants, async (ctx, paging) => findTenants(ctx, paging, await knownModules(ctx))),
  route(calls.listMyTenants, async (ctx, paging) =>
    findTenants(ctx, { ...paging, personId: ctx.actor.personId }, await knownModules(ctx)),
  ),
  route(calls.listTenantModules, knownModules),
  route(calls.createTenant, async (ctx, { name }) => described(ctx, await addTenant(ctx, name))),
  route(calls.updateTenant, async (ctx, input) =>
    described(ctx, await changeTenant(ctx, input, await knownModules(ctx))),
  ),
  route(calls.deleteTenant, async (ctx, { id }) => tenants.remove(ctx, await tenants.get(ctx, id))),
  route(calls.listTenantMembers, membersOf),
  route(calls.updateTenantMembers, async (ctx, input) => described(ctx, await changeMembers(ctx, input))),
].map(behindFlag);
