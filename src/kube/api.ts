import { UserError } from '../errors';
import type { Kind, KindMap, KubeObject, Query, Ref } from './objects';

export type ApiFailure =
  'unreachable' | 'timeout' | 'unauthorized' | 'denied' | 'not-found' | 'conflict' | 'invalid' | 'failed';

/** A request that failed. The message is fit to show: it names the server or the missing permission. */
export class ApiError extends UserError {
  override readonly name = 'ApiError';

  constructor(
    readonly failure: ApiFailure,
    message: string,
    hint?: string,
  ) {
    super(message, hint);
  }
}

/** The cluster has no API for this kind of object, for example because the add-on that defines it is not installed yet. */
export class KindNotServed extends ApiError {
  constructor(message: string) {
    super('invalid', message);
  }
}

export interface LogRef {
  namespace: string;
  pod: string;
  container: string;
  /** Where the pod runs, so that one silent kubelet is waited for only once. */
  node?: string;
  previous?: boolean;
}

/** The same for two references to one log. */
export const keyOfLog = ({ namespace, pod, container, previous }: LogRef): string =>
  JSON.stringify(['log', namespace, pod, container, Boolean(previous)]);

export interface Patch {
  type: 'merge' | 'strategic' | 'json';
  body: unknown;
}

export interface WriteOptions {
  dryRun?: boolean;
}

export interface Watcher {
  /** An object was added or changed after the watch began. Without one: an object is gone, or changes may have been missed. */
  onChange(object?: KubeObject): void;
  /** The connection was lost (with the error) or is back (without). */
  onConnection?(lost?: ApiError): void;
}

/** The API server, real or simulated. Methods reject with an ApiError. Objects always carry their `kind`. */
export interface KubeApi {
  /** The kubeconfig context, for titles and messages. */
  readonly context: string;
  readonly server: string;
  /** The server's `gitVersion`. */
  version(): Promise<string>;
  /** Served from the API server's cache unless `fresh`. A kind that the cluster does not serve has no objects. */
  list<K extends Kind>(query: Query<K>, options?: { fresh?: boolean }): Promise<KindMap[K][]>;
  /** Always current; undefined when it does not exist. */
  get<K extends Kind>(ref: Ref<K>): Promise<KindMap[K] | undefined>;
  /** The end of a container's log, or all of it with `whole`. */
  log(ref: LogRef, options?: { whole?: boolean }): Promise<string>;
  /** The end of a file under the node's log folder, through the node proxy. */
  nodeLog(node: string, path: string): Promise<string>;
  create<T extends KubeObject>(object: T, options?: WriteOptions): Promise<T>;
  patch<K extends Kind>(ref: Ref<K>, patch: Patch, options?: WriteOptions): Promise<KindMap[K]>;
  /** With `uid`, only that incarnation. Deleting what is already gone succeeds. */
  delete(ref: Ref, options?: WriteOptions & { uid?: string }): Promise<void>;
  /** Reconnects by itself until the returned function is called. */
  watch(query: Query, watcher: Watcher): () => void;
  close(): void;
}

/** Whether the server answered no. After any other failure, the write may have been made. */
export const wasRefused = (error: unknown): boolean =>
  error instanceof ApiError && ['unauthorized', 'denied', 'not-found', 'conflict', 'invalid'].includes(error.failure);

export const isTimeout = (error: unknown): boolean => error instanceof ApiError && error.failure === 'timeout';

/** The server is away or failing, as it is while a fix restarts the control plane. It is worth asking again. */
export const isOutage = (error: unknown): error is ApiError =>
  error instanceof ApiError && ['unreachable', 'timeout', 'failed'].includes(error.failure);
