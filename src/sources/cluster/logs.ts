import { setMaxListeners } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { messageOf } from '../../errors';
import { ApiError, isTimeout, type LogRef } from '../../kube/api';
import { Gate } from '../../net/gate';
import { seconds } from '../../text/count';
import { decodeText } from '../../text/decode';
import { cutOut } from '../cut-text';
import { hasStatus } from './failures';
import { objectPath, segment } from './paths';
import type { Call, Transport } from './transport';

const TAIL_LINES = 300;
const TAIL = { bytes: 256 * 1024, keepEnd: true };
const WHOLE = { bytes: 16 * 2 ** 20, keepEnd: true };
const RESOLVED_TO_FILE = /query resolved to log files/;
/** How long a silent kubelet is left alone: past the end of this diagnosis, but not for the life of the wizard. */
const SILENCE_REMEMBERED = 30_000;

interface Kubelet {
  /** Aborts, with the reason, once it is found to be silent. */
  silence: AbortController;
  silentSince?: number;
  /** Settles with its first request. */
  first?: Promise<unknown>;
}

/** Either we gave up on the API server, or it gave up on the kubelet, which also takes it seconds each time. */
const isSilence = (error: unknown): error is ApiError =>
  error instanceof ApiError &&
  (error.failure === 'timeout' || /i\/o timeout|no route to host|handshake timeout/.test(error.message));

/** Of a line that has lost its start, this much serves only to recognise the secrets that follow. */
const LEAD_IN = 4096;

/** The end of a longer log begins in the middle of a line. That line is dropped, unless it is the only one. */
function decodeEnd(bytes: Buffer, { limit = TAIL }: Call): string {
  const text = decodeText(bytes);
  if (bytes.length < limit.bytes) return text;
  const wholeLines = text.slice(text.indexOf('\n') + 1 || text.length);
  return wholeLines || cutOut([text.slice(LEAD_IN)], { text: text.slice(0, LEAD_IN), sameLine: true }).join('');
}

/** Reads that the API server passes on to a kubelet. On a broken cluster, these are the ones that hang. */
export class Logs {
  private readonly kubelets = new Map<string, Kubelet>();
  private readonly gate: Gate;
  private lastTurn = Promise.resolve('');

  constructor(private readonly transport: Transport) {
    // A silent kubelet soon gives up its turn, so that a fleet of them is waited for at once and not in batches.
    this.gate = new Gate({ isTimeout, width: 24, stalled: { after: transport.timeout / 20, width: 120 } });
  }

  async container({ namespace, pod, container, node, previous }: LogRef, whole = false): Promise<string> {
    const text = await this.ask(node ?? `pod ${namespace}/${pod}`, {
      action: { verb: 'get', resource: 'pods/log', where: `in ${namespace}` },
      path: `${objectPath({ kind: 'Pod', namespace, name: pod })}/log`,
      params: { container, previous: previous || undefined, tailLines: whole ? undefined : TAIL_LINES },
      limit: whole ? WHOLE : TAIL,
    });
    // The kubelet sends this with status 200 once the container has been garbage-collected.
    if (/^unable to retrieve container logs for \S+\s*$/.test(text)) throw new ApiError('not-found', text.trim());
    return text;
  }

  /** The kubelet's own log. Where the file is not there, the node log query API may know where it is. */
  async nodeLog(node: string, path: string): Promise<string> {
    try {
      return await this.file(node, path);
    } catch (error) {
      const queried = hasStatus(error, 404) && (await this.queryKubeletLog(node).catch(() => undefined));
      if (!queried) throw error;
      return queried;
    }
  }

  private async queryKubeletLog(node: string): Promise<string | undefined> {
    const answer = await this.ask(node, {
      action: { verb: 'get', resource: 'nodes/proxy' },
      path: `${objectPath({ kind: 'Node', name: node })}/proxy/logs/`,
      params: { query: 'kubelet', tailLines: TAIL_LINES },
      limit: TAIL,
    }).catch((error) => (RESOLVED_TO_FILE.test(messageOf(error)) ? messageOf(error) : Promise.reject(error)));
    // A kubelet that logs to a file refuses tailLines, and without it would send the whole file.
    if (RESOLVED_TO_FILE.test(answer)) return this.file(node, 'kubelet/kubelet.log');
    // With the feature off, the answer is a listing of the folder in HTML.
    return answer.trimStart().startsWith('<') ? undefined : answer;
  }

  private async file(node: string, path: string): Promise<string> {
    const file = path.split('/').filter(Boolean).map(segment).join('/');
    const call = {
      action: { verb: 'get', resource: 'nodes/proxy' },
      path: `${objectPath({ kind: 'Node', name: node })}/proxy/logs/${file}`,
      headers: { Range: `bytes=-${TAIL.bytes}`, 'Accept-Encoding': 'identity' },
      limit: TAIL,
    };
    return this.ask(node, call).catch((error) => (hasStatus(error, 416) ? '' : Promise.reject(error)));
  }

  private async ask(node: string, call: Call): Promise<string> {
    const kubelet = this.kubelet(node);
    // In a fleet, a kubelet gets one of the connections until it has shown that it answers.
    if (this.gate.full && kubelet.first) await kubelet.first;
    const { signal } = kubelet.silence;
    signal.throwIfAborted();
    const answer = this.gate
      .run(() => this.transport.text({ signal, ...call }, (bytes) => decodeEnd(bytes, call)))
      .catch((error) => {
        if (!isSilence(error)) throw error;
        const why = error.failure === 'timeout' ? ` in ${seconds(this.transport.timeout)}` : `: ${error.message}`;
        kubelet.silentSince ??= performance.now();
        kubelet.silence.abort(new ApiError('timeout', `the kubelet of ${node} did not answer${why}`));
        throw signal.reason;
      });
    kubelet.first ??= answer.catch(() => {});
    return this.inTurn(await answer);
  }

  /**
   * Hands over one log in each turn of the event loop. Searching a log takes longer than asking for the next, so without
   * this, a fleet's requests would wait behind the searches and leave the connections idle.
   */
  private inTurn(text: string): Promise<string> {
    this.lastTurn = this.lastTurn.then(() => nextTurn(text));
    return this.lastTurn;
  }

  private kubelet(node: string): Kubelet {
    const known = this.kubelets.get(node);
    if (known && performance.now() - (known.silentSince ?? Infinity) < SILENCE_REMEMBERED) return known;
    const kubelet = { silence: new AbortController() };
    setMaxListeners(0, kubelet.silence.signal);
    this.kubelets.set(node, kubelet);
    return kubelet;
  }
}
