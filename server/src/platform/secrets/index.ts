export { type KeySource, seal, unseal } from './seal';
export { hashOf, hashPassword, newToken, passwordMatches } from './secrets';
