import type { PagedSource } from '@ajour/shared-domain/api';
import type { ImportLine } from '@ajour/shared-domain/imports';
import { type Action, Loaded, Menu, Muted, Pager, SearchBox, Stack, uiTexts, useFormat } from '@ajour/shared-ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { NameLink } from '../ledger/name-link';
import { OutcomeBadge } from './outcome-column';
import { useT } from './texts';
import styles from './wizard.module.css';

interface Props {
  source: PagedSource<ImportLine>;
  /** A new one goes back to the first page. */
  filter: string | undefined;
  toolbar: ReactNode;
  Name: NameLink;
  rowActions(line: ImportLine): Action[];
  renderMember(line: ImportLine): ReactNode;
  remarksOf(line: ImportLine): string;
}

const PAGE_SIZE = 20;

/** The preview as a list, in which nothing is cut short or out of sight. */
export function PreviewList({ source, filter, toolbar, ...parts }: Props): ReactNode {
  const t = useT();
  const [place, setPlace] = useState({ search: '', offset: 0, filter });
  const paging = { search: place.search, offset: place.filter === filter ? place.offset : 0, limit: PAGE_SIZE };
  const lines = useQuery({
    queryKey: [...source.key, paging],
    queryFn: ({ signal }) => source.fetch(paging, signal),
    placeholderData: keepPreviousData,
  });
  if (paging.offset > 0 && lines.data?.rows.length === 0) setPlace({ ...place, offset: 0 });

  return (
    <section aria-label={t('preview')}>
      <Stack gap="tight">
        <SearchBox onSearch={(search) => setPlace({ search, offset: 0, filter })} />
        {toolbar}
        <Loaded query={lines} height={360}>
          {({ rows, page }) => (
            <>
              <ul className={styles.lines}>
                {rows.map((line) => (
                  <Line key={line.line} line={line} {...parts} />
                ))}
              </ul>
              <Pager
                {...paging}
                total={page.total}
                onOffsetChange={(offset) => setPlace({ ...place, offset, filter })}
              />
            </>
          )}
        </Loaded>
      </Stack>
    </section>
  );
}

function Line({
  line,
  Name,
  ...parts
}: Omit<Props, 'source' | 'filter' | 'toolbar'> & { line: ImportLine }): ReactNode {
  const t = useT();
  const common = uiTexts.useT();
  const format = useFormat();
  const label = t('lineNumber', { line: line.line });
  const member = parts.renderMember(line);
  const { person } = line;
  const number = person?.externalId && t(person.isNumberNew ? 'newNumber' : 'number', { number: person.externalId });
  return (
    <li>
      <span className={styles.lineOutcome}>
        <OutcomeBadge outcome={line.outcome} label={t(`outcomes.${line.outcome}`)} />
      </span>
      <div className={styles.lineText}>
        <strong>
          {person ? <Name personId={line.personId}>{`${person.lastName}, ${person.firstName}`}</Name> : line.payer}
        </strong>
        {line.description && <span>{line.description}</span>}
        <Muted>{[number, line.date && format.date(line.date), label].filter(Boolean).join(' · ')}</Muted>
      </div>
      <div className={styles.lineResult}>
        {member}
        <span className={styles.lineRemarks}>{parts.remarksOf(line)}</span>
      </div>
      <div className={styles.lineAmount}>
        <strong>{line.amount !== null && format.amount(line.amount)}</strong>
        {typeof person?.paid === 'number' && (
          <span className={styles.lineRemarks}>{t('paid', { amount: format.amount(person.paid) })}</span>
        )}
      </div>
      <Menu label={common('table.actionsFor', { name: label })} actions={parts.rowActions(line)} />
    </li>
  );
}
