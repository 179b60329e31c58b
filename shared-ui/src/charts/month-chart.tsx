import type { IsoDate } from '@ajour/shared-domain/dates';
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartConfiguration,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from 'chart.js';
import type { ReactNode } from 'react';
import type { Format } from '../texts/format';
import { AXIS_FONT, ChartFigure } from './chart-figure';

Chart.register(
  BarController,
  BarElement,
  LineController,
  LineElement,
  PointElement,
  CategoryScale,
  LinearScale,
  Tooltip,
);

export interface MonthSeries {
  label: string;
  /** One for each month. */
  amounts: number[];
  /** The name of a colour token, such as `accent-text`. */
  color: string;
}

interface Figures {
  /** A day in each month. */
  months: readonly IsoDate[];
  /** Stacked, from the bottom. */
  bars: readonly MonthSeries[];
  /** What the bars are measured against. */
  line: MonthSeries;
  /** The same months a year earlier, as a bar beside each. */
  earlier?: MonthSeries | undefined;
}

function configurationOf(
  { months, bars, line, earlier }: Figures,
  format: Format,
  color: (token: string) => string,
): ChartConfiguration {
  const ticks = { color: color('muted'), font: AXIS_FONT };
  return {
    type: 'bar',
    data: {
      labels: months.map((month) => format.date(month, { month: 'short' })),
      datasets: [
        {
          type: 'line',
          label: line.label,
          data: line.amounts,
          stack: 'line',
          stepped: 'middle',
          borderColor: color(line.color),
          borderWidth: 2,
          borderDash: [5, 4],
          pointRadius: 0,
        },
        ...[...(earlier ? [earlier] : []), ...bars].map((bar) => ({
          label: bar.label,
          data: bar.amounts,
          stack: bar === earlier ? 'earlier' : 'bars',
          backgroundColor: color(bar.color),
          maxBarThickness: 36,
        })),
      ],
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: 'index', intersect: false },
      scales: {
        x: { stacked: true, grid: { display: false }, ticks: { ...ticks, maxRotation: 0 } },
        y: {
          stacked: true,
          grid: { color: color('line') },
          border: { display: false },
          ticks: { ...ticks, maxTicksLimit: 5, callback: (amount) => format.number(Number(amount)) },
        },
      },
      plugins: {
        tooltip: {
          displayColors: false,
          callbacks: {
            title: ([item]) => format.date(months[item?.dataIndex ?? 0] ?? '', { month: 'long', year: 'numeric' }),
            label: ({ dataset, raw }) => `${dataset.label}: ${format.money(Number(raw))}`,
          },
        },
      },
    },
  };
}

/** Amounts by month as bars, against a line. */
export function MonthChart({ description, ...figures }: Figures & { description: string }): ReactNode {
  const { bars, line, earlier } = figures;
  const legend = [
    ...[...bars, ...(earlier ? [earlier] : [])].map(({ label, color }) => ({
      label,
      sample: { borderTop: `10px solid var(--color-${color})` },
    })),
    { label: line.label, sample: { borderTop: `2px dashed var(--color-${line.color})` } },
  ];
  return <ChartFigure description={description} data={figures} configure={configurationOf} legend={legend} />;
}
