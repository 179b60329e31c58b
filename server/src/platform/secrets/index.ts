export { hashOf, hashPassword, newToken, passwordMatches } from './secrets';
