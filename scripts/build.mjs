import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { inAscii } from './ascii.mjs';
import { bundleOptions, sdkOptions } from './bundle-options.mjs';
import { importSource } from './import-source.mjs';
import { NOTICES_FILE, notices } from './notices.mjs';
import { withSharedShapes } from './shared-shapes.mjs';

// This also removes the code cache, which V8 would accept for any bundle of the same length.
rmSync('dist', { recursive: true, force: true });
const [main, sdk] = await Promise.all([build(bundleOptions()), build(sdkOptions())]);
writeFileSync('dist/main.js', inAscii(withSharedShapes(readFileSync('dist/main.js', 'utf8'))));
writeFileSync(`dist/${NOTICES_FILE}`, notices(main.metafile, sdk.metafile));

const { rehearse } = await importSource('scripts/rehearse.ts');
await rehearse('node-not-ready', 'pod-cidr-exhausted', 'text');
await rehearse('kube-proxy-crash', 'cni-windows-missing', 'json');
