import type { Running } from '../processes';
import { measureGivingStatements } from './giving-statements';
import { measureImports } from './imports';
import { measureLoad } from './load';
import { measurePages } from './pages';
import { measureReads } from './reads';
import type { Figure } from './report';
import { measureSearch } from './search';
import { type Filled, type Site, startFloor, startSite } from './site';
import { measureStandings } from './standings';

interface Sets {
  large: Filled;
  usual: Filled;
}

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

const beside = ({ large }: Sets, measure: (site: Site, floorUrl: string) => Promise<Figure[]>): Promise<Figure[]> =>
  on(startSite(large), (site) => on(startFloor(large), ({ link }) => measure(site, link)));

/** In order: the later ones add to the large set. Each has a fresh server, so that its memory is its own. */
export const PARTS = {
  reads: (sets) =>
    beside(sets, (large, floorUrl) => on(startSite(sets.usual), (usual) => measureReads(large, usual, floorUrl))),
  search: (sets) => beside(sets, measureSearch),
  standings: (sets) => beside(sets, measureStandings),
  load: ({ large }) => on(startSite(large), measureLoad),
  givingStatements: ({ large }) => on(startSite(large), measureGivingStatements),
  imports: ({ large }) => on(startSite(large), measureImports),
  pages: ({ large }) => on(startSite(large), measurePages),
} satisfies Record<string, (sets: Sets) => Promise<Figure[]>>;
