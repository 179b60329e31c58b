export { remotesFeature } from './feature';
export { listReleases } from './releases';
export { serveRemotes } from './serve-remotes';
