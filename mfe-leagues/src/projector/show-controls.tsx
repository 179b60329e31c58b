import { Button, Inline, useFormat } from '@ajour/shared-ui';
import { ChevronLeft, ChevronRight, Eye, Pause, Play, SkipForward, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import styles from './projector.module.css';
import { FINALISTS, type Show } from './use-show';

/** The line under the places: what was just revealed or which page this is, and the buttons. */
export function ShowControls({ show }: { show: Show }): ReactNode {
  const t = useT();
  const { percent } = useFormat();
  const { pages, page, ranks, latest, isRevealing, isPaused, step, skipToFinalists, setPaused, setRevealing } = show;
  const [first] = latest;
  const hasPages = pages.length > 1 && !isRevealing;
  const announcement =
    first &&
    t('projector.announced', {
      rank: first.rank ?? 0,
      names: latest.map(({ name }) => name).join(', '),
      score: percent(first.score ?? 0),
    });
  const icon = { iconOnly: 'always', variant: 'quiet' } as const;

  return (
    <footer className={styles.controls}>
      <p>
        <strong role="status">{announcement}</strong>
        {isRevealing && !first && t('projector.hint')}
        {hasPages && t('projector.page', { page: page + 1, pages: pages.length })}
      </p>
      <Inline>
        {(hasPages || isRevealing) && (
          <Button {...icon} label={t('projector.back')} icon={ChevronLeft} onPress={() => step(-1)} />
        )}
        {hasPages && (
          <>
            <Button
              {...icon}
              label={t(isPaused ? 'projector.resume' : 'projector.pause')}
              icon={isPaused ? Play : Pause}
              onPress={() => setPaused(!isPaused)}
            />
            <Button {...icon} label={t('projector.nextPage')} icon={ChevronRight} onPress={() => step(1)} />
          </>
        )}
        {skipToFinalists && (
          <Button
            label={t('projector.skip', { finalists: FINALISTS })}
            icon={SkipForward}
            variant="quiet"
            onPress={skipToFinalists}
          />
        )}
        {isRevealing && (
          <Button label={t('projector.showAll')} icon={Eye} variant="quiet" onPress={() => setRevealing(false)} />
        )}
        {/* One button both starts and goes on, so that it keeps the focus and Space keeps working. */}
        {ranks.length > 0 && (
          <Button
            label={t(isRevealing ? 'projector.nextPlace' : 'projector.reveal')}
            icon={isRevealing ? ChevronRight : Sparkles}
            onPress={() => (isRevealing ? step(1) : setRevealing(true))}
          />
        )}
      </Inline>
    </footer>
  );
}
