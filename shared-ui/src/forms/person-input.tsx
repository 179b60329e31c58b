import type { PagedSource } from '@ajour/shared-domain/api';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, use, useEffect, useLayoutEffect, useState } from 'react';
import { ComboBox, ComboBoxStateContext, Input, Label, ListBox, ListBoxItem, Popover } from 'react-aria-components';
import { useErrorText } from '../texts/problems';
import { useT } from '../texts/ui-texts';
import controlStyles from '../widgets/control.module.css';
import type { Labels } from '../widgets/labelled';
import { Muted } from '../widgets/layout';
import popoverStyles from '../widgets/popover.module.css';
import { SEARCH_DELAY_MS } from '../widgets/search-box';
import { HintOrError } from './hint-or-error';

export interface PersonOption {
  personId: number;
  displayName: string;
  /** These tell two people of one name apart. */
  externalId?: string | null;
  clubName?: string | null;
  churchName?: string | undefined;
}

export interface PersonBoxProps extends Labels {
  source: PagedSource<PersonOption>;
  chosen: PersonOption | null;
  onChoose(person: PersonOption | null): void;
  onBlur?: (() => void) | undefined;
  autoFocus?: boolean | undefined;
}

const SUGGESTIONS = 20;

export function PersonInput({
  label,
  hint,
  error,
  source,
  chosen,
  onChoose,
  onBlur,
  autoFocus,
  typedBefore,
}: PersonBoxProps & { typedBefore: string | undefined }): ReactNode {
  const t = useT();
  const errorText = useErrorText();
  const [typed, setTyped] = useState<string>();
  // The suggestions open when the text changes, and not for a text that the box starts with.
  useLayoutEffect(() => setTyped(typedBefore), [typedBefore]);
  const [field, setField] = useState<HTMLElement | null>(null);
  const [search, setSearch] = useState('');
  useEffect(() => {
    const timer = window.setTimeout(() => setSearch(typed ?? ''), SEARCH_DELAY_MS);
    return () => window.clearTimeout(timer);
  }, [typed]);
  const found = useQuery({
    queryKey: [...source.key, { search, limit: SUGGESTIONS }],
    queryFn: ({ signal }) => source.fetch({ search, limit: SUGGESTIONS }, signal),
    placeholderData: keepPreviousData,
  });
  // Suggestions for an earlier text must not be there to pick by a quick hand.
  const isCurrent = search === (typed ?? '') && !found.isPlaceholderData;
  const people = (isCurrent && found.data?.rows) || [];

  return (
    <ComboBox
      ref={setField}
      className={controlStyles.field}
      items={people}
      inputValue={typed ?? chosen?.displayName ?? ''}
      selectedKey={chosen?.personId ?? null}
      onInputChange={(text) => {
        setTyped(text);
        if (chosen) onChoose(null);
      }}
      onSelectionChange={(id) => {
        const person = people.find(({ personId }) => personId === id);
        if (person) onChoose(person);
        setTyped(undefined);
      }}
      onBlur={onBlur}
      isInvalid={Boolean(error)}
      validationBehavior="aria"
      allowsEmptyCollection
    >
      <Label className={controlStyles.label}>{label}</Label>
      <Input
        className={controlStyles.control}
        placeholder={t('person.placeholder')}
        autoFocus={autoFocus}
        onKeyDown={({ key }) => {
          const [only, other] = people;
          if (key === 'Enter' && typed && only && !other) onChoose(only);
        }}
      />
      <HintOrError hint={hint} error={error} />
      <Suggestions field={field}>
        <ListBox<PersonOption>
          className={popoverStyles.list}
          renderEmptyState={() => (
            <div className={popoverStyles.item}>
              <Muted>
                {found.error ? errorText(found.error) : t(isCurrent && found.data ? 'table.noResults' : 'loading')}
              </Muted>
            </div>
          )}
        >
          {(person) => (
            <ListBoxItem id={person.personId} textValue={person.displayName} className={popoverStyles.item}>
              {person.displayName}{' '}
              <Muted>{[person.externalId, person.clubName, person.churchName].filter(Boolean).join(' · ')}</Muted>
            </ListBoxItem>
          )}
        </ListBox>
      </Suggestions>
    </ComboBox>
  );
}

/**
 * Left to itself, the popover closes at any scroll, which also drops what was typed. Here only the box closes it,
 * and it lies inside the field so that it scrolls along.
 */
function Suggestions({ field, children }: { field: HTMLElement | null; children: ReactNode }): ReactNode {
  const isOpen = use(ComboBoxStateContext)?.isOpen ?? false;
  return (
    <Popover
      className={popoverStyles.popover}
      maxHeight={280}
      isOpen={isOpen}
      UNSTABLE_portalContainer={field ?? undefined}
    >
      {children}
    </Popover>
  );
}
