import { useSearchParam } from '@ajour/shared-ui';

interface PageState {
  range: { limit: number; offset: number };
  moveTo(offset: number): void;
  /** A pager is also needed to get back from a page that has become empty. */
  isNeededFor(total: number): boolean;
}

/** The page of a list, kept in the address so that Back returns to it. */
export function usePage(limit: number): PageState {
  const [param = '', setParam] = useSearchParam('page', { replace: true });
  const offset = /^[1-9]\d{0,5}$/.test(param) ? (Number(param) - 1) * limit : 0;
  return {
    range: { limit, offset },
    moveTo: (next) => setParam(next > 0 ? next / limit + 1 : undefined),
    isNeededFor: (total) => total > limit || offset > 0,
  };
}
