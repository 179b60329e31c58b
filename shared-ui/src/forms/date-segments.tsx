import { parseDate, parseDateTime } from '@internationalized/date';
import { CalendarDays } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { DateField, DateInput, DateSegment, Label } from 'react-aria-components';
import { useFormat } from '../texts/format';
import { useT } from '../texts/ui-texts';
import buttonStyles from '../widgets/button.module.css';
import controlStyles from '../widgets/control.module.css';
import type { Labels } from '../widgets/labelled';
import { LoadedPopup } from '../widgets/loaded-popup';
import { onDemand } from '../widgets/on-demand';
import styles from './forms.module.css';
import { HintOrError } from './hint-or-error';

export interface DateBoxProps extends Labels {
  /** An `IsoDate`, or with `hasTime` a `WallClock`. */
  value: string | null | undefined;
  onChange(value: string | null): void;
  hasTime?: boolean;
  onBlur?: (() => void) | undefined;
  isDisabled?: boolean | undefined;
}

// React Aria's own date picker would bring the calendar along, to every page that has a date among its filters.
const calendar = onDemand(() => import(/* webpackChunkName: 'calendar' */ './calendar-popup'));

export function DateSegments({
  label,
  hint,
  error,
  value,
  onChange,
  onBlur,
  isDisabled,
  hasTime,
}: DateBoxProps): ReactNode {
  const t = useT();
  const { today } = useFormat();
  const box = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const parse = hasTime ? parseDateTime : parseDate;

  /** The segments, the button and the calendar are one control, so a move between them is no blur. */
  function leave({ relatedTarget }: { relatedTarget: EventTarget | null }): void {
    if (!isOpen && !box.current?.contains(relatedTarget as Node | null)) onBlur?.();
  }

  function pick(date: string): void {
    onChange(hasTime ? `${date}T${value?.slice(11) || '00:00:00'}` : date);
    close();
  }

  return (
    <>
      <DateField
        className={controlStyles.field}
        granularity={hasTime ? 'minute' : 'day'}
        value={value ? parse(value) : null}
        placeholderValue={parse(today)}
        onChange={(date) => onChange(date?.toString() ?? null)}
        onBlur={leave}
        isDisabled={isDisabled}
        isInvalid={Boolean(error)}
        validationBehavior="aria"
        shouldForceLeadingZeros
      >
        <Label className={controlStyles.label}>{label}</Label>
        <div ref={box} className={`${controlStyles.control} ${styles.date}`} data-invalid={error ? true : undefined}>
          <DateInput className={styles.segments}>
            {(segment) => <DateSegment segment={segment} className={styles.segment} />}
          </DateInput>
          <button
            type="button"
            className={buttonStyles.button}
            data-variant="quiet"
            data-icon-only="always"
            aria-label={`${t('calendar.open')}, ${label}`}
            aria-haspopup="dialog"
            aria-expanded={isOpen}
            disabled={isDisabled}
            onPointerEnter={calendar.preload}
            onClick={() => setOpen(true)}
            onBlur={leave}
          >
            <CalendarDays size={16} aria-hidden />
          </button>
        </div>
        <HintOrError hint={hint} error={error} />
      </DateField>
      {isOpen && (
        <LoadedPopup code={calendar} title={label} onClose={close}>
          {({ CalendarPopup }) => (
            <CalendarPopup label={label} box={box} date={value?.slice(0, 10)} onPick={pick} onClose={close} />
          )}
        </LoadedPopup>
      )}
    </>
  );
}
