import type { SuppliedModule } from '@ajour/shared-domain/federation';

/** The contract at run time. Each module is fetched when first asked for, and those that all remotes use together. */
export const SUPPLIED: Record<SuppliedModule, () => Promise<object>> = {
  react: () => import('react'),
  'react-router-dom': () => import(/* webpackChunkName: 'core' */ './react-router-dom'),
  '@tanstack/react-query': () => import(/* webpackChunkName: 'core' */ './react-query'),
  zod: () => import(/* webpackChunkName: 'core' */ './zod'),
  '@ajour/shared-auth': () => import(/* webpackChunkName: 'core' */ '@ajour/shared-auth'),
  '@ajour/shared-host': () => import(/* webpackChunkName: 'core' */ '@ajour/shared-host'),
  '@ajour/shared-ui': () => import(/* webpackChunkName: 'core' */ '@ajour/shared-ui'),
  '@ajour/shared-ui/controls': () => import(/* webpackChunkName: 'controls' */ '@ajour/shared-ui/controls'),
  '@ajour/shared-ui/forms': () => import(/* webpackChunkName: 'forms' */ '@ajour/shared-ui/forms'),
  '@ajour/shared-ui/grid': () => import(/* webpackChunkName: 'table' */ '@ajour/shared-ui/grid'),
  '@ajour/shared-ui/charts': () => import(/* webpackChunkName: 'charts' */ '@ajour/shared-ui/charts'),
  '@ajour/shared-ui/export': () => import('@ajour/shared-ui/export'),
};
