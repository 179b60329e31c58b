import { useSearchParams } from 'react-router-dom';

/** A piece of state that lives in the address, so that links, reload and Back work. */
export function useSearchParam(
  name: string,
  { replace = false } = {},
): [string | undefined, (value: string | number | undefined) => void] {
  const [params, setParams] = useSearchParams();
  const set = (value: string | number | undefined): void => {
    const next = new URLSearchParams(params);
    if (value === undefined) next.delete(name);
    else next.set(name, String(value));
    setParams(next, { replace, preventScrollReset: true });
  };
  return [params.get(name) ?? undefined, set];
}
