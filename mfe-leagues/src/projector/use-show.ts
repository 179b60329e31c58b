import { useEffect, useState } from 'react';
import { type Place, planStage, type StagePlan } from './stage-plan';

const PAGE_MS = 10_000;
export const FINALISTS = 10;

export interface Show extends StagePlan {
  page: number;
  isPaused: boolean;
  isRevealing: boolean;
  /** Those whom the last step of the reveal showed. */
  latest: Place[];
  isCovered(place: Place): boolean;
  /** One place of the reveal, or else one page. */
  step(by: 1 | -1): void;
  /** Undefined once only the finalists are covered. */
  skipToFinalists: (() => void) | undefined;
  setPaused(isPaused: boolean): void;
  setRevealing(isRevealing: boolean): void;
}

/** What the projector shows right now: which page, and how far the reveal has come. */
export function useShow(live: readonly Place[], startsCovered: boolean): Show {
  // The reveal keeps the rows that it began with, so that a refresh cannot reorder what has been announced.
  const [reveal, setReveal] = useState(startsCovered ? { rows: live, steps: 0 } : undefined);
  const [turns, setTurns] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const rows = reveal?.rows ?? live;
  const plan = planStage(rows);
  const { pages, ranks } = plan;

  const isTurning = pages.length > 1 && !reveal && !isPaused;
  useEffect(() => {
    if (!isTurning) return;
    const timer = window.setTimeout(() => setTurns(turns + 1), PAGE_MS);
    return () => window.clearTimeout(timer);
  }, [isTurning, turns]);

  const steps = reveal?.steps ?? 0;
  const lastShown = ranks[steps - 1];
  const pageOfReveal = pages.findIndex((page) => page.some(({ rank }) => rank === (lastShown ?? ranks[0])));
  const beforeFinalists = ranks.filter((rank) => rank > FINALISTS).length;

  function step(by: 1 | -1): void {
    if (!reveal) setTurns(turns + pages.length + by);
    else setReveal((now) => now && { ...now, steps: Math.max(0, Math.min(ranks.length, now.steps + by)) });
  }

  return {
    ...plan,
    page: reveal ? Math.max(0, pageOfReveal) : turns % pages.length,
    isPaused,
    isRevealing: reveal !== undefined,
    latest: rows.filter(({ rank }) => rank === lastShown),
    isCovered: ({ rank }) => reveal !== undefined && rank !== null && rank < (lastShown ?? Number.POSITIVE_INFINITY),
    step,
    skipToFinalists: reveal && steps < beforeFinalists ? () => setReveal({ rows, steps: beforeFinalists }) : undefined,
    setPaused,
    setRevealing(isRevealing) {
      setReveal(isRevealing ? { rows: live, steps: 0 } : undefined);
      setTurns(0);
    },
  };
}
