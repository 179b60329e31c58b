import type { IsoDate } from '@ajour/shared-domain/dates';
import { parseDate } from '@internationalized/date';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode, RefObject } from 'react';
import { Calendar, CalendarCell, CalendarGrid, Dialog, Heading, Popover } from 'react-aria-components';
import { useFormat } from '../texts/format';
import { useT } from '../texts/ui-texts';
import { Button } from '../widgets/button';
import popoverStyles from '../widgets/popover.module.css';
import styles from './forms.module.css';

interface Props {
  label: string;
  /** The control that it opens under. */
  box: RefObject<HTMLElement | null>;
  date: IsoDate | undefined;
  onPick(date: IsoDate): void;
  onClose(): void;
}

export function CalendarPopup({ label, box, date, onPick, onClose }: Props): ReactNode {
  const t = useT();
  const { today } = useFormat();
  return (
    <Popover isOpen onOpenChange={onClose} triggerRef={box} placement="bottom start" className={popoverStyles.popover}>
      <Dialog aria-label={label}>
        <Calendar
          className={styles.calendar}
          value={date ? parseDate(date) : null}
          defaultFocusedValue={parseDate(date || today)}
          onChange={(picked) => onPick(picked.toString())}
          autoFocus
        >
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
  );
}
