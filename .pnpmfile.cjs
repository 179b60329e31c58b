// better-sqlite3 12 serves only Node 20. pnpm skips an optional package that is not for this Node, and so its compile.
function readPackage(manifest) {
  const isForNode20 = manifest.name === 'better-sqlite3' && manifest.version.startsWith('12.');
  return isForNode20 ? { ...manifest, engines: { node: '20.x' } } : manifest;
}

module.exports = { hooks: { readPackage } };
