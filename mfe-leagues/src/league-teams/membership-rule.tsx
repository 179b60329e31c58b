import type { LeagueSource } from '@ajour/shared-domain/leagues';
import { Button, Card, Notice, useFormat } from '@ajour/shared-ui';
import { Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useT } from '../texts';
import { MemberPreview } from './member-preview';

interface Props {
  clubs: readonly LeagueSource[];
  tags: readonly LeagueSource[];
}

/** Who the ticked clubs and tags give: in words, and on request by name. */
export function MembershipRule({ clubs, tags }: Props): ReactNode {
  const t = useT();
  const { tag: locale } = useFormat();
  const [isShown, setShown] = useState(false);
  const listOf = (sources: readonly LeagueSource[], type: Intl.ListFormatType): string =>
    new Intl.ListFormat(locale, { type }).format(sources.map(({ name }) => name));

  const hasMembers = ({ members }: LeagueSource): boolean => members > 0;
  const [usedClubs, usedTags] = [clubs.filter(hasMembers), tags.filter(hasMembers)];
  const empty = [...clubs, ...tags].filter((source) => !hasMembers(source));
  const names = {
    clubs: listOf(usedClubs, 'disjunction'),
    tags: listOf(usedTags, 'conjunction'),
    count: usedTags.length,
  };
  const withoutTags = usedClubs.length > 0 ? 'rule.clubs' : 'rule.nobody';
  const withTags = usedClubs.length > 0 ? 'rule.clubsAndTags' : 'rule.tags';

  const toggle = (
    <Button label={t(isShown ? 'rule.hide' : 'rule.show')} icon={Users} onPress={() => setShown(!isShown)} />
  );
  return (
    <Card title={t('rule.title')} action={toggle}>
      <p aria-live="polite">{t(usedTags.length > 0 ? withTags : withoutTags, names)}</p>
      {empty.length > 0 && (
        <Notice kind="warning">{t('rule.empty', { names: listOf(empty, 'conjunction'), count: empty.length })}</Notice>
      )}
      {isShown && <MemberPreview clubs={usedClubs} tags={usedTags} />}
    </Card>
  );
}
