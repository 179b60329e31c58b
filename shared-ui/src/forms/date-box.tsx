import { type IsoDate, isIsoDate } from '@ajour/shared-domain/dates';
import { parseDate, parseDateTime } from '@internationalized/date';
import { CalendarDays, ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  Calendar,
  CalendarCell,
  CalendarGrid,
  DateInput,
  DatePicker,
  DateSegment,
  Dialog,
  Group,
  Heading,
  Label,
  Popover,
} from 'react-aria-components';
import { useFormat } from '../texts/format';
import { useT } from '../texts/ui-texts';
import { Button } from '../widgets/button';
import controlStyles from '../widgets/control.module.css';
import type { Labels } from '../widgets/labelled';
import popoverStyles from '../widgets/popover.module.css';
import styles from './forms.module.css';
import { HintOrError } from './hint-or-error';

interface Props extends Labels {
  /** An `IsoDate`, or with `hasTime` a `WallClock`. */
  value: string | null | undefined;
  onChange(value: string | null): void;
  hasTime?: boolean;
  onBlur?: (() => void) | undefined;
  isDisabled?: boolean | undefined;
}

/** A calendar date, typed in the locale's order or picked, and with `hasTime` a time of day to the minute. */
export function DateBox({ label, hint, error, value, onChange, onBlur, isDisabled, hasTime }: Props): ReactNode {
  const t = useT();
  const { today } = useFormat();
  const parse = hasTime ? parseDateTime : parseDate;
  return (
    <DatePicker
      className={controlStyles.field}
      granularity={hasTime ? 'minute' : 'day'}
      value={value ? parse(value) : null}
      placeholderValue={parse(today)}
      onChange={(date) => onChange(date?.toString() ?? null)}
      onBlur={onBlur}
      isDisabled={isDisabled}
      isInvalid={Boolean(error)}
      validationBehavior="aria"
      shouldForceLeadingZeros
    >
      <Label className={controlStyles.label}>{label}</Label>
      <Group className={`${controlStyles.control} ${styles.date}`}>
        <DateInput className={styles.segments}>
          {(segment) => <DateSegment segment={segment} className={styles.segment} />}
        </DateInput>
        <Button label={t('calendar.open')} icon={CalendarDays} iconOnly="always" variant="quiet" />
      </Group>
      <HintOrError hint={hint} error={error} />
      <Popover className={popoverStyles.popover} placement="bottom start">
        <Dialog>
          <Calendar className={styles.calendar}>
            <div className={styles.month}>
              <Button
                slot="previous"
                label={t('calendar.previous')}
                icon={ChevronLeft}
                iconOnly="always"
                variant="quiet"
              />
              <Heading />
              <Button slot="next" label={t('calendar.next')} icon={ChevronRight} iconOnly="always" variant="quiet" />
            </div>
            <CalendarGrid>{(date) => <CalendarCell date={date} className={styles.day} />}</CalendarGrid>
          </Calendar>
        </Dialog>
      </Popover>
    </DatePicker>
  );
}

/** A date that filters a page. It reports only whole dates, not the steps of typing one. */
export function DateFilter({
  value,
  onChange,
  ...labels
}: Labels & { value: IsoDate; onChange(value: IsoDate): void }): ReactNode {
  const [draft, setDraft] = useState<{ date: IsoDate | null }>();
  return (
    <DateBox
      {...labels}
      value={draft ? draft.date : value}
      onBlur={() => setDraft(undefined)}
      onChange={(date) => {
        setDraft({ date });
        if (date && isIsoDate(date)) onChange(date);
      }}
    />
  );
}
