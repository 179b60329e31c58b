import { useCall, useTeam } from '@ajour/shared-auth';
import { listAuditEntries } from '@ajour/shared-domain/audit';
import { addMonths } from '@ajour/shared-domain/dates';
import { EmptyState, LinkButton, Loaded, Page, Pager, useFormat } from '@ajour/shared-ui';
import { PeriodFilter, usePeriod } from '@ajour/shared-ui/forms';
import { ScrollText, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useT } from '../texts';
import styles from './audit.module.css';
import { AuditFilters } from './audit-filters';
import { Entry } from './entry';
import { ExportButton } from './export-button';
import { useAuditFilter } from './use-audit-filter';

export function AuditPage(): ReactNode {
  const t = useT();
  const team = useTeam();
  const { today } = useFormat();
  const { search } = useLocation();
  const { filter, addressWith } = useAuditFilter();
  // "Any time" sends no dates. These are only where "Select date" starts.
  const periodState = usePeriod({ label: t('audit.anyTime'), from: addMonths(today, -1), to: today });
  const { period, choice } = periodState;
  const dates = choice === 'given' ? {} : { fromDate: period.from, toDate: period.to };

  const [limit, setLimit] = useState(20);
  const [place, setPlace] = useState({ search, offset: 0 });
  const offset = place.search === search ? place.offset : 0;
  const log = useCall(listAuditEntries, { ...filter, ...dates, limit, offset }, { keepPrevious: true });

  const filters = (
    <>
      <AuditFilters
        filter={filter}
        addressWith={addressWith}
        names={log.isPlaceholderData ? undefined : log.data?.page}
      />
      <PeriodFilter state={periodState} />
      {search.length > 1 && <LinkButton to="/administration/audit" label={t('audit.clear')} icon={X} variant="quiet" />}
    </>
  );
  const actions = <ExportButton filter={{ ...filter, ...dates }} isDisabled={!log.data?.page.total} />;
  return (
    <Page
      title={t('audit.title')}
      context={team.name}
      description={t('audit.intro')}
      actions={actions}
      filters={filters}
    >
      <Loaded query={log} height={480}>
        {({ rows, page }) =>
          page.total === 0 ? (
            <EmptyState icon={ScrollText} title={t('audit.empty')} text={t('audit.emptyText')} />
          ) : (
            <>
              <ol className={styles.entries} aria-label={t('audit.title')} aria-busy={log.isPlaceholderData}>
                {rows.map((entry) => (
                  <Entry key={entry.id} entry={entry} addressWith={addressWith} />
                ))}
              </ol>
              <Pager
                offset={offset}
                limit={limit}
                total={page.total}
                onOffsetChange={(next) => setPlace({ search, offset: next })}
                onLimitChange={(next) => {
                  setLimit(next);
                  setPlace({ search, offset: 0 });
                }}
              />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
