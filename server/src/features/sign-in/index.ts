export { accessTokenVerifier } from './access-tokens';
export { authenticator } from './authenticate';
export { signInFeature } from './feature';
export { INSTALL_LINKS } from './install/manifest';
export { SIGNING_ALGORITHM, signingKey } from './keys';
export { API_AUDIENCE, CLIENT_ID, issuerOf, OIDC_PREFIX } from './names';
export { oidcAdapter } from './oidc-adapter';
export { formField, originOf, refusalText, sendPage, visitorContext } from './page-request';
export { serveSignIn } from './serve-sign-in';
