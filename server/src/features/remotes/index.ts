export { remotesFeature } from './feature';
export { firstFilesAt } from './first-files';
export { listReleases } from './releases';
export { serveRemotes } from './serve-remotes';
