import { useMatch } from 'react-router-dom';
import { PATHS } from '../paths';

/** The same screens set up the team's leagues and the association's. The address says which. */
export function useScope(): { isAssociationWide: boolean } {
  return { isAssociationWide: useMatch(`${PATHS.local}/*`) === null };
}
