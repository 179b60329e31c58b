import type { Feature } from '#platform/calls';
import { loginHoldings } from './logins/holdings';
import { loginRoutes } from './logins/routes';
import { organizationHoldings } from './organizations/holdings';
import { organizationRoutes } from './organizations/routes';
import { peopleHoldings } from './people/holdings';
import { peopleRoutes } from './people/routes';
import { roleRoutes } from './roles/routes';

export const directoryFeature: Feature = {
  routes: [...roleRoutes, ...loginRoutes, ...organizationRoutes, ...peopleRoutes],
  holdings: { ...peopleHoldings, ...loginHoldings, ...organizationHoldings },
};
