import { useApi, useCall, useTeam } from '@ajour/shared-auth';
import { downloadClubReport } from '@ajour/shared-domain/clubs';
import { isIsoDate } from '@ajour/shared-domain/dates';
import { LANGUAGES, type Language, languageOf } from '@ajour/shared-domain/languages';
import { listClubs } from '@ajour/shared-domain/organizations';
import { useClubSeason, usePress } from '@ajour/shared-host';
import {
  Button,
  Card,
  Columns,
  Inline,
  Loaded,
  Muted,
  Page,
  Select,
  Stack,
  saveFile,
  useFormat,
  useLocale,
  useSearchParam,
} from '@ajour/shared-ui';
import { DateFilter } from '@ajour/shared-ui/forms';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { SeasonSwitcher } from '../club/season-switcher';
import { useT } from '../texts';

export function ReportPage(): ReactNode {
  const t = useT();
  const api = useApi();
  const locale = useLocale();
  const { tag, today } = useFormat();
  const languageNames = new Intl.DisplayNames(tag, { type: 'language' });
  const clubs = useCall(listClubs, { teamId: useTeam().id });
  const { season } = useClubSeason();
  const [chosenClub, chooseClub] = useSearchParam('clubId', { replace: true });
  const [chosenDate = '', chooseDate] = useSearchParam('asOf', { replace: true });
  const asOf = isIsoDate(chosenDate) ? chosenDate : today;
  const [chosenLanguage, chooseLanguage] = useState<Language>();
  const culture = chosenLanguage ?? languageOf(locale);
  const choices =
    clubs.data?.filter(({ isArchived }) => !isArchived).map(({ id, name }) => ({ value: id, label: name })) ?? [];
  const clubId = choices.find(({ value }) => choices.length === 1 || value === Number(chosenClub))?.value;
  const request = clubId !== undefined && season && { clubId, clubSeason: season.id, culture, asOf };
  const downloading = usePress(async () => request && saveFile(await api(downloadClubReport, request)));

  return (
    <Page title={t('reports.title')} isNarrow>
      <Card title={t('reports.clubStatus')}>
        <Loaded query={clubs} height={160}>
          {() => (
            <Stack>
              <Muted>{t('reports.intro')}</Muted>
              <Columns>
                <Select label={t('reports.club')} choices={choices} value={clubId} onChange={chooseClub} />
                <SeasonSwitcher />
                <DateFilter label={t('memberStatus.asOf')} value={asOf} onChange={chooseDate} />
                <Select
                  label={t('reports.language')}
                  choices={LANGUAGES.map((value) => ({ value, label: languageNames.of(value) ?? value }))}
                  value={culture}
                  onChange={chooseLanguage}
                />
              </Columns>
              <Inline>
                <Button
                  label={t('reports.download')}
                  icon={Download}
                  variant="primary"
                  isDisabled={!request}
                  {...downloading}
                />
                {!request && <Muted>{t('reports.chooseBoth')}</Muted>}
              </Inline>
            </Stack>
          )}
        </Loaded>
      </Card>
    </Page>
  );
}
