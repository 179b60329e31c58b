import { join } from 'node:path';
import type { Running } from '../processes';
import { measureChurch } from './church';
import { measureGivingStatements } from './giving-statements';
import { measureImports, measureMoveIn } from './imports';
import { measureLoad, measureStart } from './load';
import { measurePages } from './pages';
import { measureReads } from './reads';
import type { Figure } from './report';
import { measureSearch } from './search';
import type { Sets } from './sets';
import { type Filled, type Site, startFloor, startSite } from './site';
import { measureStandings } from './standings';

async function on<Server extends Running>(
  starting: Promise<Server>,
  measure: (server: Server) => Promise<Figure[]>,
): Promise<Figure[]> {
  const server = await starting;
  try {
    return await measure(server);
  } finally {
    await server.stop();
  }
}

const beside = (filled: Filled, measure: (site: Site, floorUrl: string) => Promise<Figure[]>): Promise<Figure[]> =>
  on(startSite(filled), (site) => on(startFloor(filled), ({ link }) => measure(site, link)));

async function reads(sets: Sets): Promise<Figure[]> {
  const usualSet = await sets.get('usual');
  return beside(await sets.get('large'), (large, floorUrl) =>
    on(startSite(usualSet), (usual) => measureReads(large, usual, floorUrl)),
  );
}

async function load(sets: Sets, against: string | undefined): Promise<Figure[]> {
  const large = await sets.get('large');
  if (!against) return on(startSite(large), measureLoad);
  return on(startSite(await sets.get('earlier'), join(against, 'server/bin/ajour.js')), (earlier) =>
    on(startSite(large), (site) => measureLoad(site, earlier)),
  );
}

/** In order: the later ones add to the large set. Each has a fresh server, so that its memory is its own. */
export const PARTS = {
  start: async (sets) => measureStart(await sets.get('large')),
  reads,
  search: async (sets) => beside(await sets.get('large'), measureSearch),
  standings: async (sets) => beside(await sets.get('large'), measureStandings),
  church: async (sets) => beside(await sets.get('church'), measureChurch),
  load,
  givingStatements: async (sets) => on(startSite(await sets.get('large')), measureGivingStatements),
  pages: async (sets) => on(startSite(await sets.get('large')), measurePages),
  moveIn: async (sets) => on(startSite(await sets.get('large')), measureMoveIn),
  imports: async (sets) => on(startSite(await sets.get('large')), measureImports),
} satisfies Record<string, (sets: Sets, against: string | undefined) => Promise<Figure[]>>;
