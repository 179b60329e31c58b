import type { ComponentType, ReactNode } from 'react';

/** The host's `PersonLink`. A remote hands it in, since these widgets know nothing of other remotes' pages. */
export type NameLink = ComponentType<{ personId: number | null; within?(name: string): string; children: ReactNode }>;
