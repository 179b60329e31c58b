export const MONTH_END_PATHS = {
  close: '/treasury/monthEnd',
  board: '/treasury/monthEnd/board',
  journal: '/treasury/monthEnd/journal',
  sharing: (incomeId: number): string => `/treasury/otherIncome/${incomeId}/share`,
} as const;
