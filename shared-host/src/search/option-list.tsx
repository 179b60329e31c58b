import { Badge } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import type { Option } from './option';
import styles from './search.module.css';
import { useT } from './texts';

interface Props {
  id: string;
  options: readonly Option[];
  active: Option | undefined;
  isBusy: boolean;
  onPoint(option: Option): void;
  onChoose(option: Option): void;
}

const keepInView = (row: HTMLElement | null): void => row?.scrollIntoView?.({ block: 'nearest' });

/** The list of a combobox. The focus stays in the text box, which names the active row as `{id}-{index}`. */
export function OptionList({ id, options, active, isBusy, onPoint, onChoose }: Props): ReactNode {
  const t = useT();
  const rowOf = (option: Option): ReactNode => (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the text box handles the keys.
    <div
      key={option.key}
      id={`${id}-${options.indexOf(option)}`}
      ref={option === active ? keepInView : undefined}
      role="option"
      tabIndex={-1}
      aria-selected={option === active}
      className={styles.option}
      onMouseDown={(event) => event.preventDefault()}
      onMouseMove={() => option !== active && onPoint(option)}
      onClick={() => onChoose(option)}
    >
      {option.icon}
      <span className={styles.words}>
        <span>
          {option.title}{' '}
          {option.mark && (
            <Badge tone={option.mark === 'waiting' ? 'yellow' : 'neutral'}>{t(`marks.${option.mark}`)}</Badge>
          )}
        </span>{' '}
        {option.details && <small>{option.details}</small>}
      </span>{' '}
      {option.figure && <span className={styles.figure}>{option.figure}</span>}
    </div>
  );
  return (
    <div
      id={id}
      role="listbox"
      aria-label={t('results')}
      aria-busy={isBusy}
      hidden={options.length === 0}
      className={styles.list}
    >
      {[...new Set(options.map(({ group }) => group))].map((group) => (
        // biome-ignore lint/a11y/useSemanticElements: a list box can hold no fieldset.
        <div key={group} role="group" aria-label={t(`groups.${group}`)} data-group={group}>
          <div aria-hidden className={styles.heading}>
            {t(`groups.${group}`)}
          </div>
          {options.filter((option) => option.group === group).map(rowOf)}
        </div>
      ))}
    </div>
  );
}
