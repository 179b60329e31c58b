/** The version of what a host supplies to remotes. It only grows: see `shared-host/contract`. */
export const CONTRACT_VERSION = '1.2.0';

/** A host runs a remote that was built for the same major version, and a minor one no newer than its own. */
export function fitsContract(needed: string, supplied: string = CONTRACT_VERSION): boolean {
  const [major, minor] = needed.split('.').map(Number);
  const [suppliedMajor, suppliedMinor = 0] = supplied.split('.').map(Number);
  return major === suppliedMajor && minor !== undefined && minor <= suppliedMinor;
}

/** The first segments of the addresses that the shell and the server keep for themselves. */
const RESERVED_SEGMENTS: readonly string[] = [
  'acceptinvitation',
  'api',
  'assets',
  'callback',
  'dashboard',
  'error',
  'healthz',
  'invitation',
  'login',
  'logout',
  'oidc',
  'preview',
  'remotes',
  'setup',
  'sign-in',
];

/** Whether one address could match both route patterns. */
export function routesCollide(one: string, other: string): boolean {
  const [ones, others] = [segmentsOf(one), segmentsOf(other)];
  return (
    ones.length === others.length &&
    ones.every(
      (segment, index) => segment === others[index] || segment.startsWith(':') || others[index]?.startsWith(':'),
    )
  );
}

export function isReservedRoute(pattern: string): boolean {
  const [first] = segmentsOf(pattern);
  return first === undefined || first.startsWith(':') || RESERVED_SEGMENTS.includes(first);
}

function segmentsOf(pattern: string): string[] {
  return pattern.toLowerCase().split('/').filter(Boolean);
}

/** What must be one, or is heavy. The shell supplies these, and a remote bundles everything else itself. */
export const SUPPLIED_MODULES = [
  'react',
  'react-router-dom',
  '@tanstack/react-query',
  'zod',
  '@ajour/shared-auth',
  '@ajour/shared-host',
  '@ajour/shared-ui',
  '@ajour/shared-ui/controls',
  '@ajour/shared-ui/forms',
  '@ajour/shared-ui/grid',
  '@ajour/shared-ui/charts',
  '@ajour/shared-ui/export',
] as const;
export type SuppliedModule = (typeof SUPPLIED_MODULES)[number];

/** The file in the shell's build that lists the scripts and styles which every remote needs of the shell. */
export const FOR_REMOTES_FILE = 'for-remotes.json';

/** Module Federation needs a name that is a JavaScript identifier. */
export function containerName(remote: string): string {
  return remote.replaceAll('-', '_');
}
