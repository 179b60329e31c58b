import { type Call, callName, type Problem } from '@ajour/shared-domain/api';
import {
  CONTRACT_VERSION,
  fitsContract,
  isReservedRoute,
  type RemoteDescription,
  routesCollide,
} from '@ajour/shared-domain/federation';

/** A path's parameter names and letter case do not tell two calls apart. */
const shapeOf = (name: string): string => name.replace(/\{\w+\}/g, '{}').toLowerCase();

/** Why a release cannot run on this server beside these other remotes. */
export function misfits(
  remote: RemoteDescription,
  calls: readonly Call[],
  others: readonly RemoteDescription[],
): Problem[] {
  const problems: Problem[] = [];
  if (!fitsContract(remote.contractVersion)) {
    problems.push({
      code: 'releaseWrongContract',
      params: { needed: remote.contractVersion, supplied: CONTRACT_VERSION },
    });
  }
  const known = new Set(calls.map((call) => shapeOf(callName(call))));
  for (const call of remote.calls) {
    if (!known.has(shapeOf(call))) problems.push({ code: 'releaseUnknownCall', params: { call } });
  }
  for (const { path } of remote.routes) {
    const rival = others.find(
      (other) => other.name !== remote.name && other.routes.some((route) => routesCollide(route.path, path)),
    );
    const owner = isReservedRoute(path) ? 'shell' : rival?.name;
    if (owner) problems.push({ code: 'releaseRouteTaken', params: { route: path, owner } });
  }
  return problems;
}
