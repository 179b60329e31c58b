import type { Problem } from '@ajour/shared-domain/api';
import { create } from 'zustand';
import { pathOf } from './notification-link';

export type NotificationType = 'info' | 'success' | 'warning' | 'error';

export interface Notification {
  id: number;
  type: NotificationType;
  content: { text: string } | { problem: Problem; fallback: string | undefined } | { error: unknown };
}

const SHOWN_FOR_MS = 5000;
const WITH_LINK_SHOWN_FOR_MS = 20_000;

export const useNotifications = create<{ items: Notification[] }>(() => ({ items: [] }));

let lastId = 0;

/** Without an id, all of them go. */
export function dismiss(id?: number): void {
  useNotifications.setState(({ items }) => ({ items: items.filter((item) => id !== undefined && item.id !== id) }));
}

/** Errors stay until they are dismissed, and other notices go by themselves. */
export function addNotification(type: NotificationType, content: Notification['content']): void {
  lastId += 1;
  const id = lastId;
  useNotifications.setState(({ items }) => ({ items: [...items, { id, type, content }] }));
  if (type !== 'error') window.setTimeout(() => dismiss(id), pathOf(content) ? WITH_LINK_SHOWN_FOR_MS : SHOWN_FOR_MS);
}

export function notify(text: string, type: NotificationType = 'success'): void {
  addNotification(type, { text });
}

/** For a failure that has no form or dialog to show it. */
export function notifyError(error: unknown): void {
  addNotification('error', { error });
}
