import { GripVertical } from 'lucide-react';
import { type ReactNode, type PointerEvent as ReactPointerEvent, useEffect, useRef } from 'react';
import styles from './grid.module.css';
import { ROW_HEIGHT } from './grid-theme';

interface Props {
  label: string;
  index: number;
  count: number;
  isDisabled: boolean;
  /** The place that a drag has reached, or undefined once it is over. */
  onDrag(index: number | undefined): void;
  onMove(index: number): void;
}

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** Moves a row by mouse, touch or arrow keys. The grid's own dragging knows no keyboard. */
export function MoveHandle({ label, index, count, isDisabled, onDrag, onMove }: Props): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const steppedTo = useRef<number>(undefined);
  const within = (wanted: number): number => Math.max(0, Math.min(count - 1, wanted));

  useEffect(() => {
    if (steppedTo.current !== index) return;
    steppedTo.current = undefined;
    // The grid moves the row's element a moment later, and that drops the focus.
    const frame = requestAnimationFrame(() => requestAnimationFrame(() => button.current?.focus()));
    return () => cancelAnimationFrame(frame);
  }, [index]);

  function drag({ pageY: startY, button: pressed }: ReactPointerEvent): void {
    if (pressed !== 0 || isDisabled) return;
    const listening = new AbortController();
    const { signal } = listening;
    const placeOf = ({ pageY }: PointerEvent): number => within(index + Math.round((pageY - startY) / ROW_HEIGHT));
    const end = (place: number): void => {
      listening.abort();
      onDrag(undefined);
      if (place !== index) onMove(place);
    };
    window.addEventListener('pointermove', (event) => onDrag(placeOf(event)), { signal });
    window.addEventListener('pointerup', (event) => end(placeOf(event)), { signal });
    window.addEventListener('pointercancel', () => end(index), { signal });
    window.addEventListener('keydown', ({ key }) => key === 'Escape' && end(index), { signal });
  }

  return (
    <button
      ref={button}
      type="button"
      className={styles.handle}
      aria-label={label}
      disabled={isDisabled}
      onPointerDown={drag}
      onKeyDown={(event) => {
        if (!(event.key in STEPS)) return;
        event.preventDefault();
        const place = within(index + (STEPS[event.key] ?? 0));
        if (place === index) return;
        steppedTo.current = place;
        onMove(place);
      }}
    >
      <GripVertical size={16} aria-hidden />
    </button>
  );
}
