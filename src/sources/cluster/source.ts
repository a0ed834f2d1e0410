import { UserError } from '../../errors';
import { Evidence } from '../../evidence/evidence';
import type { Episode, OpenOptions, Source } from '../../evidence/source';
import type { EvidenceData, ImageFacts, Request } from '../../evidence/types';
import { ApiError, isOutage, type KubeApi, keyOfLog } from '../../kube/api';
import { shapeOf, valuesOf } from '../../kube/object-index';
import type { KubeObject, Query } from '../../kube/objects';
import { Scopes } from '../../kube/scopes';
import { slimMetadata } from '../slim';
import type { LiveApi } from './api';
import { bulkReader } from './bulk-reads';

export interface ClusterSourceOptions {
  mode?: 'live' | 'demo';
  /** Whether image registries may be asked. They never are in a demo, or with WINNODE_NO_REGISTRY set. */
  registry?: boolean;
  /** The cluster's present. By default it is the API server's time, or failing that this machine's. */
  clock?: () => Date | number | string;
}

type AskRegistry = (image: string) => Promise<ImageFacts>;

const slim = (object: KubeObject): KubeObject => ({ ...object, metadata: slimMetadata(object.metadata) });

function keyOf(request: Request): string {
  if (request.type === 'objects') return `${shapeOf(request.query)} ${request.query.limit} ${valuesOf(request.query)}`;
  return request.type === 'log' ? keyOfLog(request.ref) : JSON.stringify(Object.entries(request).sort());
}

const endsTheRun = (request: Request, error: UserError): boolean =>
  request.type === 'version' &&
  error instanceof ApiError &&
  ['unreachable', 'timeout', 'unauthorized'].includes(error.failure);

/** A server that is still starting answers /version, but cannot list these yet. */
const isServerDown = (request: Request, error: UserError): boolean =>
  request.type === 'objects' && ['Node', 'Pod', 'DaemonSet'].includes(request.query.kind) && isOutage(error);

function episode(
  api: KubeApi,
  askRegistry: AskRegistry,
  now: () => string,
  { failOnOutage, keptLogs }: OpenOptions = {},
): Episode {
  const evidence = new Evidence({ capturedAt: now() });
  const asked = new Map<string, Promise<void>>();
  const list = bulkReader(api, slim);
  const listed = new Scopes();
  const returned = new WeakSet<KubeObject>();
  /** Whether a list has already returned the one object that a query names. A pasted copy does not count. */
  const wasReturned = ({ name, ...query }: Query): boolean => {
    const known = name === undefined ? undefined : evidence.get({ ...query, name }).value;
    return known !== undefined && returned.has(known);
  };
  let answered = false;

  async function read(request: Request): Promise<EvidenceData> {
    switch (request.type) {
      case 'version':
        return { serverVersion: await api.version() };
      case 'objects': {
        const { query } = request;
        if (query.kind === 'Secret') throw new UserError('a diagnosis never reads Secrets');
        if (wasReturned(query) || listed.enclosing(query).length > 0) return {};
        const objects = (await list(query)).map((object) => ({ object }));
        for (const { object } of objects) returned.add(object);
        if (query.limit === undefined) listed.add(query);
        return { objects, scopes: [query] };
      }
      case 'log': {
        const { ref } = request;
        const pod = evidence.get({ kind: 'Pod', namespace: ref.namespace, name: ref.pod }).value;
        const fetch = () => api.log(ref);
        return { logs: [{ ...ref, text: await (keptLogs?.read(ref, pod, Date.parse(now()), fetch) ?? fetch()) }] };
      }
      case 'node-log': {
        const { node, path } = request;
        return { logs: [{ node, path, text: await api.nodeLog(node, path) }] };
      }
      case 'image':
        return { images: [await askRegistry(request.image)] };
    }
  }

  async function gather(request: Request): Promise<void> {
    const data = await read(request).catch((error): EvidenceData => {
      if (!(error instanceof UserError) || endsTheRun(request, error)) throw error;
      if (failOnOutage && isServerDown(request, error)) throw error;
      return { gaps: [{ request, reason: error.message }] };
    });
    // The server's clock is known only once it has answered.
    if (!answered && !data.gaps) evidence.capturedAt = now();
    answered ||= !data.gaps;
    evidence.add(data);
  }

  return {
    evidence,
    gather(request) {
      const key = keyOf(request);
      const pending = asked.get(key) ?? gather(request);
      asked.set(key, pending);
      return pending;
    },
  };
}

function registryAccess({ mode, registry = true }: ClusterSourceOptions): AskRegistry {
  const off = !['', '0', 'false'].includes(process.env.WINNODE_NO_REGISTRY ?? '');
  let client: Promise<AskRegistry> | undefined;
  return async (image) => {
    if (mode === 'demo') throw new UserError('the demo asks no image registry');
    if (off || !registry) throw new UserError('asking image registries is turned off');
    client ??= import('../registry/registry').then(({ registryClient }) => registryClient());
    return (await client)(image);
  };
}

/** Evidence from an API server, real or simulated, read as the diagnosis asks for it. */
export function clusterSource(api: KubeApi & Partial<LiveApi>, options: ClusterSourceOptions = {}): Source {
  const askRegistry = registryAccess(options);
  const now = () => new Date(options.clock?.() ?? api.serverTime?.() ?? Date.now()).toISOString();
  return {
    mode: options.mode ?? 'live',
    label: api.context,
    api,
    open: async (asked) => [episode(api, askRegistry, now, asked)],
  };
}
