import { useCan } from '@ajour/shared-auth';
import { HIT_KINDS, MAX_SEARCH_LENGTH, MOST_HITS } from '@ajour/shared-domain/search';
import { fold, foundBy, searchWords } from '@ajour/shared-domain/text';
import { Dialog, ErrorNotice, Spinner } from '@ajour/shared-ui';
import { Ellipsis, Search } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { SwitchState } from '../frame/wanted-team';
import type { Option } from './option';
import { OptionList } from './option-list';
import styles from './search.module.css';
import { useT } from './texts';
import { usePages } from './use-pages';
import { useRecords } from './use-records';

const SHOWN_PER_GROUP = 5;

export function SearchDialog({ typedAhead, onClose }: { typedAhead: string; onClose(): void }): ReactNode {
  const t = useT();
  const can = useCan();
  const navigate = useNavigate();
  const listId = useId();
  const box = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(typedAhead);
  const [activeKey, setActiveKey] = useState<string>();
  const [unfolded, setUnfolded] = useState<Option['group'][]>([]);
  const [isEnterWaiting, setEnterWaiting] = useState(false);
  const text = typed.trim();
  const records = useRecords(text);
  const words = searchWords(text);
  // A club's name picks among its pages, but by itself it means the club.
  const pages = foundBy(text, usePages(), ({ title, details = '' }) => `${title} ${details}`).filter(
    ({ title }) => words.length === 0 || words.some((word) => fold(title).includes(word)),
  );

  // Pages need no reply, so they stand first and nothing moves under the user's hand.
  const all = [...pages, ...records.options];
  const groups = [...new Set(all.map(({ group }) => group))];
  const rowsOf = (group: Option['group']): Option[] => all.filter((option) => option.group === group);
  const options = groups.flatMap((group): Option[] => {
    const rows = rowsOf(group);
    if (groups.length === 1 || unfolded.includes(group) || rows.length <= SHOWN_PER_GROUP + 1) return rows;
    const more = { key: group, group, icon: <Ellipsis size={16} aria-hidden />, title: t('more') };
    return [...rows.slice(0, SHOWN_PER_GROUP), more];
  });
  // What was found for an earlier text is never what Enter opens, unless the user has gone to it.
  const active = options.find(({ key }) => key === activeKey) ?? (records.isLoading ? pages[0] : options[0]);

  function choose({ group, target }: Option): void {
    if (target) {
      const state: SwitchState = { switchToTeam: target.teamId };
      onClose();
      void navigate(target.path, { state });
    } else {
      setUnfolded([...unfolded, group]);
      setActiveKey(rowsOf(group)[SHOWN_PER_GROUP]?.key);
    }
  }

  useEffect(() => {
    if (!isEnterWaiting || records.isLoading) return;
    setEnterWaiting(false);
    if (active) choose(active);
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const at = active ? options.indexOf(active) : -1;
    if (event.key === 'ArrowDown') setActiveKey(options[(at + 1) % options.length]?.key);
    else if (event.key === 'ArrowUp') setActiveKey(options.at(Math.max(at, 0) - 1)?.key);
    else if (event.key !== 'Enter') return;
    else if (active) choose(active);
    else setEnterWaiting(true);
    event.preventDefault();
  }

  /** The button goes with the failure, and would take the focus with it. */
  function retry(): void {
    box.current?.focus();
    records.retry();
  }

  function status(): string {
    if (records.isLoading) return t('searching');
    if (!text || records.error) return '';
    if (all.length === 0) return t('nothing', { text });
    return HIT_KINDS.some((kind) => rowsOf(kind).length >= MOST_HITS) ? t('narrow') : t('found', { count: all.length });
  }

  return (
    <Dialog title={t('title')} onClose={onClose}>
      <div className={styles.box}>
        {records.isLoading ? <Spinner /> : <Search size={16} aria-hidden />}
        <input
          autoFocus
          ref={box}
          role="combobox"
          aria-label={t('label')}
          aria-autocomplete="list"
          aria-expanded={options.length > 0}
          aria-controls={listId}
          aria-activedescendant={active && `${listId}-${options.indexOf(active)}`}
          placeholder={t(can('people.manage') || can('payments.read') ? 'placeholder' : 'placeholderForMembers')}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          enterKeyHint="go"
          maxLength={MAX_SEARCH_LENGTH}
          value={typed}
          onKeyDown={onKeyDown}
          onChange={({ target }) => {
            setTyped(target.value);
            setActiveKey(undefined);
            setUnfolded([]);
            setEnterWaiting(false);
          }}
        />
      </div>
      <OptionList
        id={listId}
        options={options}
        active={active}
        isBusy={records.isLoading}
        onPoint={({ key }) => setActiveKey(key)}
        onChoose={choose}
      />
      {Boolean(records.error) && <ErrorNotice error={records.error} onRetry={retry} />}
      <div className={styles.footer}>
        <span role="status">{status()}</span>
        {options.length > 0 && <span className={styles.keys}>{t('keys')}</span>}
      </div>
    </Dialog>
  );
}
