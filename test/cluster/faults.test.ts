import { setImmediate as nextTurn } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { sanitize } from '../../src/text/sanitize';
import { concurrentApiWith, page } from './server';

const apiWith = concurrentApiWith();
const NODES = { kind: 'Node' } as const;
const NODE = { kind: 'Node', name: 'win-a' } as const;
const PATCH = { type: 'merge', body: {} } as const;
const names = (objects) => objects.map(({ metadata }) => metadata.name);
const times = <T>(count: number, make: (n: number) => T) => Array.from({ length: count }, (_, n) => make(n));
const reasons = async (promises: Promise<unknown>[]) =>
  (await Promise.allSettled(promises)).map((result) => ('reason' in result ? result.reason.message : 'answered'));

// These wait longest, so they start first.
describe.concurrent('kubelets', () => {
  const logOf = (node: string, n = 0) => ({ namespace: 'apps', pod: `${node}.${n}`, container: 'main', node });

  it('waits for a silent one once, and still reads the others', async () => {
    const { api, seen } = await apiWith(({ url, reply }) => url.pathname.includes('well') && reply('fine'), {
      timeout: 2000,
    });
    const silence = 'the kubelet of mute did not answer in 2s';
    expect(await reasons([api.log(logOf('mute')), api.log(logOf('mute', 1)), api.log(logOf('well'))])).toEqual([
      silence,
      silence,
      'answered',
    ]);
    const asked = seen.length;
    expect(await reasons([api.log(logOf('mute', 2)), api.nodeLog('mute', 'kubelet.log')])).toEqual([silence, silence]);
    expect(seen).toHaveLength(asked);
  });

  it('asks a silent fleet in one wave', async () => {
    const { api, seen } = await apiWith(() => {}, { timeout: 2000 });
    const everyLog = (first: number) => times(600, (n) => api.log(logOf(`win-${Math.floor(n / 3)}`, first + n)));
    const outcomes = [...(await reasons(everyLog(0))), ...(await reasons(everyLog(600)))];
    expect(outcomes.filter((reason) => /^the kubelet of win-\d+ did not answer/.test(reason))).toHaveLength(1200);
    expect(seen.length).toBeLessThanOrEqual(120);
  });

  it('reads the healthy nodes of a fleet while the silent ones are still awaited', async () => {
    const { api } = await apiWith(({ url, reply }) => url.pathname.includes('well') && reply('fine'));
    let timedOut = 0;
    for (let n = 0; n < 40; n++) api.log(logOf(`mute-${n}`)).catch(() => timedOut++);
    expect(await Promise.all(times(20, (n) => api.log(logOf(`well-${n}`))))).toEqual(times(20, () => 'fine'));
    expect(timedOut).toBe(0);
  });

  it('gives the connections a turn between two logs that came together', async () => {
    const held = [];
    const { api } = await apiWith(({ reply }) => {
      if (held.push(reply) === 10) for (const each of held) each('fine');
    });
    const order = [];
    const read = async (n) => {
      await api.log(logOf(`win-${n}`));
      order.push('log');
      await nextTurn();
      order.push('turn');
    };
    await Promise.all(times(10, read));
    expect(order.join(' ')).not.toContain('log log log');
  });

  it('also leaves alone one that the API server cannot dial', async () => {
    const message = 'Get "https://192.0.2.21:10250/containerLogs": dial tcp 192.0.2.21:10250: i/o timeout';
    const { api, seen } = await apiWith(({ reply }) => reply({ message }, 500));
    await expect(api.log(logOf('win-a'))).rejects.toThrow('i/o timeout');
    await expect(api.log(logOf('win-a', 1))).rejects.toThrow('i/o timeout');
    expect(seen).toHaveLength(1);
  });

  it("does not pass the kubelet's excuse off as a log", async () => {
    const { api } = await apiWith(({ reply }) => reply('unable to retrieve container logs for containerd://ab12'));
    await expect(api.log(logOf('win-a'))).rejects.toMatchObject({ failure: 'not-found' });
  });
});

describe.concurrent('timeouts', () => {
  it('names the server that does not answer, and does not ask again', async () => {
    const { api, origin, seen } = await apiWith(() => {}, { timeout: 300 });
    await expect(api.version()).rejects.toMatchObject({
      failure: 'timeout',
      message: `the API server at ${origin} did not answer in 0.3s`,
    });
    expect(seen.length).toBeLessThanOrEqual(1);
  });

  it('covers a body that stops half-way', async () => {
    const { api } = await apiWith(({ response }) => response.write('{"items": ['), { timeout: 300 });
    await expect(api.list(NODES)).rejects.toMatchObject({ failure: 'timeout' });
  });

  it('does not send a silent server the whole queue, batch by batch', async () => {
    const { api, seen } = await apiWith(() => {}, { timeout: 500 });
    const outcomes = await reasons(times(100, (n) => api.get({ kind: 'Node', name: `win-${n}` })));
    expect(outcomes.filter((reason) => /did not answer/.test(reason))).toHaveLength(100);
    expect(seen.length).toBeLessThanOrEqual(8);
  });

  it('ends what is in flight when closed', async () => {
    const { api } = await apiWith(() => api.close());
    await expect(api.list(NODES)).rejects.toThrow('the connection was closed');
  });
});

describe.concurrent('throttling', () => {
  it('waits as long as Retry-After says, for a write too', async () => {
    const arrivals: number[] = [];
    const { api } = await apiWith(({ reply, number }) => {
      arrivals.push(performance.now());
      number === 1 ? reply('slow down', 429, { 'Retry-After': '1' }) : reply({ metadata: { name: 'win-a' } });
    });
    expect((await api.patch(NODE, PATCH)).metadata.name).toBe('win-a');
    expect(arrivals[1] - arrivals[0]).toBeGreaterThan(950);
  });

  it('gives up at once when the wait would outlast the timeout', async () => {
    const { api, seen } = await apiWith(({ reply }) => reply('', 429, { 'Retry-After': '3600' }));
    await expect(api.list(NODES)).rejects.toThrow('is overloaded and refused "list nodes"');
    expect(seen).toHaveLength(1);
  });
});

describe.concurrent('dropped connections', () => {
  it('reads again, whether the head or the body was lost', async () => {
    const { api } = await apiWith(({ number, drop, response, reply }) => {
      if (number === 1) drop();
      else if (number === 2) response.write('{"items": [', drop);
      else if (number === 3) reply('<html>Bad gateway</html>', 502);
      else reply(page(['win-a']));
    });
    expect(names(await api.list(NODES))).toEqual(['win-a']);
  });

  it('stops after a few', async () => {
    const { api, seen } = await apiWith(({ drop }) => drop());
    await expect(api.list(NODES)).rejects.toMatchObject({ failure: 'unreachable' });
    expect(seen).toHaveLength(4);
  });

  it('never repeats a write, and says that its fate is unknown', async () => {
    const { api, seen } = await apiWith(({ drop }) => drop());
    const writes = [api.patch(NODE, PATCH), api.delete(NODE), api.create({ kind: 'Node', metadata: { name: 'x' } })];
    for (const reason of await reasons(writes)) expect(reason).toMatch(/may or may not have been made/);
    expect(seen).toHaveLength(3);
  });

  it('does not repeat a write after a gateway error either', async () => {
    const { api, seen } = await apiWith(({ reply }) => reply('', 504, { 'Retry-After': '0' }));
    await expect(api.patch(NODE, PATCH)).rejects.toThrow('answered 504');
    expect(seen).toHaveLength(1);
  });
});

describe('lists', () => {
  it('starts again when its pages expire, without repeating an object', async () => {
    const { api } = await apiWith(({ url, reply }) => {
      if (url.searchParams.has('continue')) reply({ message: 'too old' }, 410);
      else if (url.searchParams.has('limit')) reply(page(['a'], { continue: 'more' }));
      else reply(page(['a', 'b']));
    });
    expect(names(await api.list(NODES))).toEqual(['a', 'b']);
  });

  it('fills a sample from short pages, and not at version 0, which ignores the limit', async () => {
    const { api, seen } = await apiWith(({ reply, number }) => reply(page([`n${number}`], { continue: 'more' })));
    expect(names(await api.list({ ...NODES, limit: 2 }))).toEqual(['n1', 'n2']);
    expect(seen.map(({ url }) => url.search)).toEqual([
      '?limit=2&resourceVersion=1&resourceVersionMatch=NotOlderThan',
      '?limit=1&continue=more',
    ]);
  });

  it('unzips', async () => {
    const zipped = gzipSync(JSON.stringify(page(['win-a'])));
    const { api, seen } = await apiWith(({ reply }) => reply(zipped, 200, { 'Content-Encoding': 'gzip' }));
    expect(names(await api.list(NODES))).toEqual(['win-a']);
    expect(seen[0].request.headers['accept-encoding']).toBe('gzip');
  });

  it.each([
    [200, '<html>Sign in</html>'],
    [200, '{}'],
    [404, '<html>Not found</html>'],
  ])('does not take a web server for an empty cluster (%i %s)', async (status, body) => {
    const { api } = await apiWith(({ reply }) => reply(body, status));
    await expect(api.list(NODES)).rejects.toThrow();
    await expect(api.version()).rejects.toThrow('does not answer as a Kubernetes API server');
  });

  it('sends many requests over few connections', async () => {
    const { api, seen } = await apiWith(({ reply }) => setTimeout(() => reply(page([])), 5));
    await Promise.all(times(60, (n) => api.list({ kind: 'Pod', fields: { 'spec.nodeName': `win-${n}` } })));
    expect(seen).toHaveLength(60);
    expect(new Set(seen.map(({ request }) => request.socket)).size).toBeLessThanOrEqual(16);
  });
});

// Not among the concurrent tests: it keeps the processor busy, which would eat into their timeouts.
it.each(['utf8', 'utf16le'] as const)('keeps whole lines from the end of a huge %s node log', async (encoding) => {
  const file = Buffer.from(`${times(200_000, (n) => `line ${n}\r\n`).join('')}`, encoding);
  const { api, seen } = await apiWith(({ reply }) => reply(file));
  const text = await api.nodeLog('win-a', 'kubelet/kubelet.err.log');
  expect(text).toMatch(/^line \d+\n[\s\S]*\nline 199999\n$/);
  expect(text.length).toBeLessThan(300_000);
  expect(seen[0].url.pathname).toBe('/api/v1/nodes/win-a/proxy/logs/kubelet/kubelet.err.log');
  await expect(api.nodeLog('win-a', '../configz')).rejects.toMatchObject({ failure: 'invalid' });
});

it.each([
  ['many lines', '\n', ''],
  ['one line', ' ', '\n'],
])("the end of a container's log of %s does not begin inside a name or a secret", async (_, separator, end) => {
  const entry = 'payroll-win-07 --password Tr0ub4dor';
  for (const shift of [0, 9, 18, 27]) {
    const log = `${times(9000, () => entry).join(separator)} ${'.'.repeat(shift)}${end}`;
    const { api } = await apiWith(({ reply }) => reply(log));
    const text = sanitize(await api.log({ namespace: 'apps', pod: 'web', container: 'main' }));
    expect(text.trim()).toMatch(/^(?:payroll-win-07|--password|REDACTED)\s/);
    expect(text.includes('4dor')).toBe(false);
  }
});

it("a server's long error is masked before it is cut", async () => {
  const message = `${'x'.repeat(575)} https://admin:Tr0ub!4dor@proxy.example`;
  const { api } = await apiWith(({ reply }) => reply({ message }, 400));
  await expect(api.list(NODES)).rejects.toThrow(/^x+ https:\/\/admin:REDACTED/);
});

it.each([
  ['the event log', 'from the event log', 'from the event log'],
  ['another file', 'options present and query resolved to log files for [kubelet]', 'from the other file'],
  ['nowhere, as the feature is off', '<pre>\n</pre>', undefined],
])("a kubelet's log that is not at its usual path is read from %s", async (_, queried, expected) => {
  const { api } = await apiWith(({ request, response }) => {
    const text = request.url.includes('query=kubelet')
      ? queried
      : request.url.endsWith('/kubelet.log') && 'from the other file';
    response.writeHead(text ? 200 : 404).end(text || '');
  });
  expect(await api.nodeLog('win-a', 'kubelet/kubelet.err.log').catch(() => undefined)).toBe(expected);
});
