import { useSearchParams } from 'react-router-dom';
import { type Tab, tabPath } from './paths';

/** The address of a tab, with the season and period that are chosen now. */
export function useTabPath(): (tab: Tab, more?: Record<string, string>) => string {
  const [params] = useSearchParams();
  const kept = [...params].filter(([name]) => name === 'period' || name === 'localSeasonId');
  return (tab, more = {}) => {
    const search = String(new URLSearchParams([...kept, ...Object.entries(more)]));
    return tabPath(tab) + (search && `?${search}`);
  };
}
