import { Chart, type ChartConfiguration } from 'chart.js';
import { type CSSProperties, type ReactNode, useEffect, useRef } from 'react';
import { type Format, useFormat } from '../texts/format';

import styles from './charts.module.css';
import { tokenColor } from './token-colors';
import { useLook } from './use-look';

export const AXIS_FONT = { family: 'system-ui, sans-serif', size: 12 };

interface Props<Data> {
  /** What the chart shows, in words, for someone who cannot see it. */
  description: string;
  /** Plain data, which survives JSON. */
  data: Data;
  configure(data: Data, format: Format, color: (token: string) => string): ChartConfiguration;
  legend: readonly { label: string; sample: CSSProperties }[];
  isTall?: boolean | undefined;
}

/** A chart's canvas and legend. */
export function ChartFigure<Data>({ description, data, configure, legend, isTall }: Props<Data>): ReactNode {
  const format = useFormat();
  const canvas = useRef<HTMLCanvasElement>(null);
  // Drawn again only when the figures, or the colours behind the tokens, change.
  const content = JSON.stringify({ ...data, look: useLook() });

  useEffect(() => {
    const element = canvas.current;
    if (!element?.getContext('2d')) return;
    const drawn = new Chart(
      element,
      configure(JSON.parse(content) as Data, format, (token) => tokenColor(element, token)),
    );
    return () => drawn.destroy();
  }, [content, format, configure]);

  return (
    <figure className={styles.chart}>
      <div className={styles.canvas} data-tall={isTall}>
        <canvas ref={canvas} role="img" aria-label={description} />
      </div>
      <figcaption className={styles.legend}>
        {legend.map(({ label, sample }) => (
          <span key={label}>
            <i style={sample} />
            {label}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
