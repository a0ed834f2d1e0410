// Builds release/winnode-wizard[.exe], which runs without Node.js being installed.
// Usage: node scripts/build-executable.mjs [NODE_BINARY]
// NODE_BINARY may be for another system, but must be the same version as the Node.js that runs this script.
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { inject } from 'postject';
import { bundleOptions, sdkOptions } from './bundle-options.mjs';
import { inBundle } from './compiled-flows.mjs';
import { FROM_EXECUTABLE, SDK_FILE } from './mcp-sdk.mjs';
import { NOTICES_FILE, notices } from './notices.mjs';
import { withSharedShapes } from './shared-shapes.mjs';

const FUSE = 'NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2';

function fail(message) {
  console.error(message);
  process.exit(1);
}

function readNode(path) {
  if (!existsSync(path)) fail(`${path} does not exist.`);
  const binary = readFileSync(path);
  if (!binary.includes(FUSE)) fail(`${path} is not a self-contained Node.js. Use an official binary from nodejs.org.`);
  if (!binary.includes(`${process.version}\0`))
    fail(`${path} is not Node.js ${process.version}, which runs this script.`);
  return binary;
}

/** Official archives keep it beside node.exe or above bin/; packages keep it with the documentation. */
function nodeLicence(node) {
  const places = ['LICENSE', '../LICENSE', '../share/doc/nodejs/LICENSE'];
  const file = places.map((place) => join(dirname(node), place)).find((path) => existsSync(path));
  if (!file) fail(`Node.js's LICENSE is not beside ${node} or one folder up. The executable must ship with it.`);
  return `\n${'-'.repeat(80)}\nNode.js ${process.version}\n\n${readFileSync(file, 'utf8')}`;
}

const node = process.argv[2] ?? process.execPath;
const binary = readNode(node);
const licence = nodeLicence(node);
const executable = join('release', binary.toString('latin1', 0, 2) === 'MZ' ? 'winnode-wizard.exe' : 'winnode-wizard');
const work = mkdtempSync(join(tmpdir(), 'winnode-executable-'));
try {
  const [main, output, config] = ['main.cjs', 'blob', 'config.json'].map((name) => join(work, name));
  const { metafile, outputFiles } = await build({ ...bundleOptions(FROM_EXECUTABLE, inBundle), write: false });
  const sdk = await build({ ...sdkOptions(), outfile: join(work, SDK_FILE) });
  const assets = { [SDK_FILE]: SDK_FILE };
  writeFileSync(
    main,
    `${withSharedShapes(outputFiles[0].text)}(require('node:module').createRequire(process.execPath));`,
  );
  writeFileSync(config, JSON.stringify({ main: 'main.cjs', output, assets, disableExperimentalSEAWarning: true }));
  execFileSync(process.execPath, ['--experimental-sea-config', config], { cwd: work, stdio: 'pipe' });

  mkdirSync('release', { recursive: true });
  rmSync(executable, { force: true });
  writeFileSync(executable, binary, { mode: 0o755 });
  await inject(executable, 'NODE_SEA_BLOB', readFileSync(output), { sentinelFuse: FUSE, machoSegmentName: 'NODE_SEA' });
  writeFileSync(join('release', NOTICES_FILE), notices(metafile, sdk.metafile) + licence);
  copyFileSync('LICENSE', join('release', 'LICENSE'));
  console.log(executable);
} finally {
  rmSync(work, { recursive: true, force: true });
}
