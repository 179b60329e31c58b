export { type Client, createClient, type TokenSource } from './client';
export { createQueryClient } from './query-client';
export { ScopeContext } from './scope';
export { createSession, type Session, type SessionState } from './session';
