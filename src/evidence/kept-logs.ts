import { keyOfLog, type LogRef } from '../kube/api';
import { type Pod, statusesOf } from '../kube/objects';
import { SECOND } from '../time';

/** A running container writes on without any change to its pod. One that has stopped writes nothing until it restarts. */
const LIFETIMES = { ready: 120 * SECOND, running: 20 * SECOND, stopped: Number.POSITIVE_INFINITY };

interface Kept {
  text: string;
  /** The run of the container that it was read from. */
  run: string;
  expiresAt: number;
}

/** The container logs of one check, for the next to use. What that one does not ask for is dropped. */
export class KeptLogs {
  private readonly logs = new Map<string, Kept>();
  private readonly earlier?: Map<string, Kept>;

  constructor(earlier?: KeptLogs) {
    this.earlier = earlier?.logs;
  }

  async read(ref: LogRef, pod: Pod | undefined, now: number, fetch: () => Promise<string>): Promise<string> {
    const status = pod && statusesOf(pod).find(({ name }) => name === ref.container);
    if (!status) return fetch();
    const key = keyOfLog(ref);
    const run = JSON.stringify([pod.metadata.uid, status]);
    const known = this.earlier?.get(key);
    const state = ref.previous || !status.state?.running ? 'stopped' : status.ready ? 'ready' : 'running';
    const kept =
      known?.run === run && now < known.expiresAt
        ? known
        : { text: await fetch(), run, expiresAt: now + LIFETIMES[state] };
    this.logs.set(key, kept);
    return kept.text;
  }
}
