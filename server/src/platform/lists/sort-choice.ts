import { invalid } from '#platform/refusals';

/** Reads a call's `sort`: a column's name, with `-` before it for descending order. */
export function sortChoice<Column>(
  sort: string,
  columns: Record<string, Column>,
): { column: Column; isDescending: boolean } {
  const name = sort.replace(/^-/, '');
  const column = Object.hasOwn(columns, name) ? columns[name] : undefined;
  if (!column)
    throw invalid({ code: 'notAChoice', field: 'sort', params: { choices: Object.keys(columns).join(', ') } });
  return { column, isDescending: name !== sort };
}
