// Receives problems from the Competitive Companion browser extension.
import { once } from 'node:events';
import { type IncomingMessage, type Server, createServer } from 'node:http';
import pLimit from 'p-limit';
import * as v from 'valibot';
import { ifPossible, orElse } from '../../core/log';

export const MOST_BODY_BYTES = 16 << 20;
const MOST_SAMPLES = 200;

const streamSchema = v.optional(v.object({ type: v.string(), fileName: v.optional(v.string()) }));
const limitSchema = v.nullish(v.pipe(v.number(), v.minValue(0)));
const problemSchema = v.object({
  name: v.string(),
  group: v.optional(v.string(), ''),
  url: v.optional(v.string(), ''),
  interactive: v.optional(v.boolean()),
  /** In milliseconds. */
  timeLimit: limitSchema,
  memoryLimit: limitSchema,
  tests: v.pipe(v.array(v.object({ input: v.string(), output: v.string() })), v.maxLength(MOST_SAMPLES)),
  input: streamSchema,
  output: streamSchema,
  batch: v.optional(v.object({ id: v.string(), size: v.number() })),
});
export type ImportedProblem = v.InferOutput<typeof problemSchema>;

export interface Listeners {
  onProblem(problem: ImportedProblem): Promise<void>;
  /** For what a browser extension sent. Requests from web pages are refused without a word. */
  onRefusal(reason: 'oversized' | 'malformed'): void;
}

/** Listens on loopback only. Rejects if the port cannot be had. */
export async function startReceiver(port: number, listeners: Listeners): Promise<Server> {
  // In turn, so that two problems of one name cannot take the same files.
  const inTurn = pLimit(1);
  async function statusFor(request: IncomingMessage): Promise<number> {
    if (!isFromExtension(request)) return 403;
    if (request.method !== 'POST') return 405;
    const body = await bodyOf(request);
    const problem = body && ifPossible(() => v.parse(problemSchema, JSON.parse(body.toString())));
    if (!problem) {
      listeners.onRefusal(body ? 'malformed' : 'oversized');
      return body ? 400 : 413;
    }
    await inTurn(() => listeners.onProblem(problem));
    return 200;
  }
  const server = createServer({ requestTimeout: 20_000 }, (request, response) => {
    void statusFor(request)
      .catch(orElse(500))
      .then((status) => response.writeHead(status, { connection: 'close' }).end());
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server;
}

/** A page always sends its origin with a post. One that has pointed its own name at loopback shows in the host. */
function isFromExtension({ headers: { origin, host = '' } }: IncomingMessage): boolean {
  return (
    (origin === undefined || /^(chrome|moz|safari-web)-extension:\/\//.test(origin)) &&
    /^(localhost|127\.0\.0\.1)(:\d+)?$/.test(host)
  );
}

/** Undefined if it is too large. */
async function bodyOf(request: IncomingMessage): Promise<Buffer | undefined> {
  if (Number(request.headers['content-length']) > MOST_BODY_BYTES) return undefined;
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((length += chunk.length) > MOST_BODY_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
